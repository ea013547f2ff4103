import { numberColumn } from "@islet/core";
import { ANSWERS, type Question, quote } from "@islet/core/errors";
import { auc } from "@islet/numeric";
import type { OutcomeRead, OutcomeReader } from "../outcomes/reader.ts";
import { isNumeric, type Profile, rowValues } from "../profile.ts";
import type { Predictor } from "./assign-roles.ts";
import { isFollowUp } from "./follow-up.ts";
import { targetCopies } from "./target-copies.ts";

/** A predictor that gives the outcome away. */
export interface Leak {
  readonly name: string;
  readonly kind: "copy" | "follow-up" | "later outcome";
  /** With follow-up: the other predictors with which this one gives the time of the event. */
  readonly partners?: readonly string[];
}

export function leaksIn(
  predictors: readonly Predictor[],
  target: Profile,
  labels: Uint8Array,
  outcome: OutcomeRead,
): Leak[] {
  const columns = predictors.map(({ column }) => column);
  const copies = targetCopies(columns, labels, rowValues(target), target.raw.cells.length);
  const others = outcome.leaksIn(columns);
  return predictors.flatMap(({ column, looksLikeTime }): Leak | Leak[] => {
    const { name } = column;
    if (copies.includes(column)) return { name, kind: "copy" };
    return others.find((leak) => leak.name === name) ?? (looksLikeTime ? { name, kind: "follow-up" } : []);
  });
}

const MOST_PAIRED = 100;

/** A table of visits often repeats every outcome, with its time, on all rows. Those are from the future, whatever the row's own time. */
export function otherOutcomes(predictors: readonly Predictor[], profiles: readonly Profile[]): Leak[] {
  const statuses = predictors.flatMap(({ column, field }) =>
    column.type === "number" && field.type === "number" && `${field.pair}` === "0,1" ? column : [],
  );
  // Even a time that has been dropped shows what its status is.
  const times = profiles
    .filter(isNumeric)
    .slice(0, MOST_PAIRED)
    .map((profile) => ({ profile, column: numberColumn(profile.name, rowValues(profile)) }));
  const leaks = new Map<string, Leak>();
  for (const { name, values } of statuses.slice(0, MOST_PAIRED)) {
    const labels = Uint8Array.from(values);
    for (const { profile, column } of times) {
      if (!isFollowUp(profile, column, labels, { columns: times.length, isBesideOutcome: false })) continue;
      if (
        auc(
          labels,
          new Float64Array(column.values).map((time) => -time || 0),
        ) < 0.8
      )
        continue;
      leaks.set(name, { name, kind: "later outcome", partners: [column.name] });
      if (predictors.some((predictor) => predictor.column.name === column.name && !predictor.looksLikeTime))
        leaks.set(column.name, { name: column.name, kind: "later outcome", partners: [name] });
    }
  }
  return [...leaks.values()];
}

export function questionOf(leak: Leak, outcome: OutcomeReader): Question {
  const { name, kind, partners = [] } = leak;
  const columns = [name];
  if (kind === "copy") {
    const text = `Column ${quote(name)} is a copy or recoding of the outcome, so any score would be meaningless. Leave it out with \`drop\`.`;
    return { columns, text, answers: [ANSWERS.drop(name)] };
  }
  const answers = [ANSWERS.drop(name), ANSWERS.known(name)];
  if (kind === "later outcome") {
    const text = `${quote(name)} and ${quote(partners[0])} look like another outcome and its time, which are only known later. Leave both out with \`drop\`, or vouch for them with \`known\`.`;
    return { columns, text, answers };
  }
  const asked = outcome.askAboutTime(leak);
  const text = `${asked.text} If it is known when the prediction is made, add \`known\` ${quote(name)}.`;
  return { columns, text, answers: [...asked.answers, ...answers] };
}
