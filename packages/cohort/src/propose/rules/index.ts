// The rules by which a column is doubted, and the question that each doubt raises. `npm run bench:designs` scores them.

import { ANSWERS, type Answer, type Question, quote } from "@islet/core/errors";

import { copy } from "./copy.ts";
import { namedEndpoint, namedLater, repeatedEndpoint, statusOfTime } from "./other-endpoint.ts";
import { type Doubt, measurementsIn, type Rule, type Study } from "./rule.ts";
import { givesTime, laterTwin, sameClock } from "./same-clock.ts";
import { countsVisits, namedTime, timeBesideStatus, timeShape } from "./time.ts";

/** In order: later rules build on the times that earlier ones have found. One more, `gives-away`, needs the whole cohort. */
const RULES: Readonly<Record<string, Rule>> = {
  copy,
  "named-time": namedTime,
  "time-beside-status": timeBesideStatus,
  "time-shape": timeShape,
  "same-clock": sameClock,
  "later-twin": laterTwin,
  "gives-time": givesTime,
  "status-of-time": statusOfTime,
  "repeated-endpoint": repeatedEndpoint,
  "named-endpoint": namedEndpoint,
  "named-later": namedLater,
};

export interface RuledDoubt extends Doubt {
  readonly rule: string;
}

/** The first that each column raises, with any answers that a later one adds. */
export function doubtsIn(study: Omit<Study, "doubts">): RuledDoubt[] {
  const doubts: RuledDoubt[] = [];
  for (const [rule, find] of Object.entries(RULES)) {
    const times = measurementsIn(study).filter(
      ({ profile }) =>
        doubts.some(({ name, kind }) => kind === "time" && name === profile.name) && !countsVisits(profile),
    );
    const clocks = times.map(({ profile: { name }, values }) => ({
      name,
      times: values,
      ended: study.labels,
    }));
    for (const doubt of find({ ...study, doubts, clocks: [...study.clocks, ...clocks] })) {
      const at = doubts.findIndex(({ name }) => name === doubt.name);
      if (at < 0) doubts.push({ ...doubt, rule });
      else doubts[at] = { answers: doubt.answers, ...doubts[at] };
    }
  }
  return doubts;
}

/** `offered` are the answers that the type of outcome has for it. */
export function questionOf(
  { name, kind, evidence, rule, answers = [] }: RuledDoubt,
  offered: readonly Answer[],
): Question {
  const drop = `Leave it out with \`drop\` ${quote(name)}.`;
  const about = { columns: [name], rule };
  if (kind === "copy") return { ...about, text: `${evidence} ${drop}`, answers: [ANSWERS.drop(name)] };
  const remedies = [...offered, ...answers].map(
    ({ text, change }) =>
      `If ${text[0].toLowerCase()}${text.slice(1)}, add ${Object.entries(change)
        .map(([key, column]) => `\`${key}\` ${quote(String(column))}`)
        .join(" and ")}. `,
  );
  return {
    ...about,
    text: `${evidence} ${remedies.join("")}${drop} If it is known when the prediction is made, add \`known\` ${quote(name)}.`,
    answers: [
      ...offered,
      ...answers,
      ANSWERS.drop(name),
      answers.some(({ change }) => "entry" in change)
        ? { ...ANSWERS.known(name), text: "It is neither a time of entry nor known later" }
        : ANSWERS.known(name),
    ],
  };
}
