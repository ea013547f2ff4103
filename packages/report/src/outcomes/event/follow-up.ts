// How long patients were followed, and their risk over that time.

import { quote } from "@islet/core/errors";
import type { Namer, OutcomeCoding } from "@islet/core/schema";
import type { FollowUpSummary } from "@islet/evaluation";
import { count, NOT_SHOWN, percent, periodText, significant, timeText, withInterval } from "@islet/pages";
import type { CohortSummary, ModelResult } from "@islet/recipes";
import {
  about,
  type Blocks,
  figure,
  figures,
  inSummary,
  note,
  paragraph,
  type Sections,
  section,
  table,
  warning,
} from "../../blocks.ts";
import type { Fact } from "../../document.ts";
import { type Point, timeAxis } from "../../figure.ts";
import type { OutcomeKind } from "../outcome-kind.ts";

type Grid = Pick<FollowUpSummary, "times" | "lateEntry">;

function curveOf({ times, lateEntry }: Grid, risks: readonly (number | null)[]): Point[] {
  return [
    { x: lateEntry?.origin ?? 0, y: 0 },
    ...times.flatMap((x, at) => (risks[at] === null ? [] : { x, y: risks[at] })),
  ];
}

const timeHeader = ({ times, lateEntry }: Grid): string[] =>
  [lateEntry?.origin ?? 0, ...times].map(significant);
const atRiskCells = (atRisk: readonly (number | null)[]): string[] =>
  atRisk.map((patients) => (patients === null ? "<5" : count(patients)));
const riskCell = (risk: number | null): string => (risk === null ? NOT_SHOWN : percent(risk));

function followUpText(
  { events, competing, censored, median, lateEntry }: FollowUpSummary,
  outcome: OutcomeCoding,
): string {
  const ends = [`${count(events)} had the outcome`, competing > 0 && `${count(competing)} a competing event`];
  return `${ends.filter(Boolean).join(", ")} and ${count(censored)} were censored${median === null ? "" : `. The median ${lateEntry ? "time under observation" : "follow-up"} is ${outcome?.followUp?.unit ? timeText(median, outcome) : median}`}`;
}

function entryText({ lateEntry }: FollowUpSummary, outcome: OutcomeCoding): string {
  if (!lateEntry?.rows) return "all were observed from the start";
  return `${count(lateEntry.rows)} came under observation after ${lateEntry.origin ? timeText(lateEntry.origin, outcome) : "the start"}`;
}

function lateEntryNote(followUp: FollowUpSummary, outcome: OutcomeCoding): string {
  const { origin = 0, rows = 0 } = followUp.lateEntry ?? {};
  return [
    origin > 0 &&
      `Risks count from ${timeText(origin, outcome)}, among those who were then free of the outcome.`,
    rows > 0 &&
      `Of the rows, ${entryText(followUp, outcome)} (left truncation). Each is at risk only from entry, in the fit and in every figure, so the number at risk can rise. ` +
        "The time of entry is taken to say nothing about a patient's risk.",
  ]
    .filter(Boolean)
    .join(" ");
}

export const endings: OutcomeKind["endings"] = ({ followUp, outcome }) =>
  followUp ? `Of these rows, ${followUpText(followUp, outcome)}.` : "";

export function followUpFacts(
  { followUp, outcome, horizons = [] }: CohortSummary,
  namer: Namer,
  values: (texts?: readonly string[]) => string,
): Fact[] {
  if (!followUp || !outcome.followUp) return [];
  const { name, start, entry, competing } = outcome.followUp;
  const from = start === undefined ? "" : `from ${quote(namer.column(start))} to `;
  const observed = horizons.map(
    (at) =>
      `${riskCell(followUp.observed[followUp.times.indexOf(at.horizon)])} ${periodText(at.name, outcome, at.origin)}`,
  );
  return [
    ["  competing", values(competing)],
    ["  censored", values(outcome.negative)],
    ["Follow-up", `${from}${quote(namer.column(name))}: ${followUpText(followUp, outcome)}`],
    ...(entry === undefined
      ? []
      : [["Entry", `${quote(namer.column(entry))}: ${entryText(followUp, outcome)}`] satisfies Fact]),
    ["Observed risk", observed.join("; ")],
  ];
}

function atRiskSection(followUp: FollowUpSummary, outcome: OutcomeCoding): Sections {
  const { atRisk, observed, competing, lateEntry } = followUp;
  return section(
    "Follow-up",
    paragraph(endings({ followUp, outcome })),
    table(
      [timeAxis(outcome.followUp?.unit), ...timeHeader(followUp)],
      [
        ["Patients at risk", ...atRiskCells(atRisk)],
        ["Observed risk", ...[0, ...observed].map(riskCell)],
      ],
    ),
    note(
      `The observed risk is ${competing > 0 ? "Aalen and Johansen's cumulative incidence, which allows for the competing event" : "one less the Kaplan-Meier curve"}. The median follow-up is by the reverse Kaplan-Meier curve.`,
    ),
    lateEntry && note(lateEntryNote(followUp, outcome)),
  );
}

/** From so far off a half, the observed risk can be out by a point or two. */
const LINKED = 0.04;

function linkedEntryWarning({ name, concordance }: ModelResult): Blocks {
  const entry = concordance?.entry;
  if (!entry || Math.abs(entry.value - 0.5) < LINKED || (entry.low < 0.5 && entry.high > 0.5)) return [];
  const isSicker = entry.value > 0.5;
  return inSummary(
    warning(
      `Those who entered later have ${isSicker ? "higher" : "lower"} risks by ${name}: the concordance of entry with risk is ${withInterval(entry)}, where 0.5 is no link. ` +
        "A fit allows for that through its predictors. The observed risk and the figures at a horizon do not, and may be biased. They are safer over a span in which few enter, so try counting risks from a later time, or follow-up from entry.",
    ),
  );
}

function concordanceTable(
  models: readonly ModelResult[],
  { competing }: FollowUpSummary,
  within: string,
): Blocks {
  const row = (label: string, method: "harrell" | "uno"): string[] => [
    label + within,
    ...models.map(({ concordance }) => (concordance ? withInterval(concordance[method]) : "")),
  ];
  const rows = [
    row("Harrell's C, over all follow-up", "harrell"),
    row("Uno's C, to the last horizon", "uno"),
    models.some(({ coxSlope }) => coxSlope) && [
      `Calibration slope, over all follow-up${within}`,
      ...models.map(({ coxSlope }) => (coxSlope ? withInterval(coxSlope) : "")),
    ],
  ];
  return [
    inSummary(table(["Concordance", ...models.map(({ name }) => name)], rows)),
    note("Concordance is how often, of two patients, the one who had the outcome first had the higher risk."),
    models.some(({ coxSlope }) => coxSlope) &&
      note(
        `This slope is the coefficient of log(-log(1 - risk)), the linear predictor, in ${competing > 0 ? "Fine and Gray's" : "a Cox"} regression. It should be 1.`,
      ),
    linkedEntryWarning(models[0]),
  ];
}

const GROUP_NAMES = [
  ["Everyone"],
  ["Lower half", "Upper half"],
  ["Lowest third", "Middle third", "Highest third"],
  ["Lowest quarter", "Second quarter", "Third quarter", "Highest quarter"],
];

function incidenceSection(
  followUp: FollowUpSummary,
  outcome: OutcomeCoding,
  models: readonly ModelResult[],
  within: string,
): Sections {
  const [{ riskGroups, name }] = models;
  if (!riskGroups) return section("Concordance", concordanceTable(models, followUp, within));
  const names = GROUP_NAMES[riskGroups.length - 1] ?? [];
  const axis = timeAxis(outcome.followUp?.unit);
  const top =
    1.05 *
    Math.max(...riskGroups.flatMap(({ predicted, observed }) => [...predicted, ...observed.map(Number)]));
  return section(
    "Risk over time",
    figures(
      riskGroups.map(({ predicted, observed }, at) =>
        figure(`${names[at]}.`, `By the risk that ${name} gives at the last horizon.`, {
          type: "lines",
          x: axis,
          y: "Risk",
          yDomain: [0, top],
          series: [
            { name: "predicted", points: curveOf(followUp, predicted) },
            { name: "observed", points: curveOf(followUp, observed) },
          ],
        }),
      ),
    ),
    table(
      [`At risk, by ${axis.replace("Time", "time")}`, ...timeHeader(followUp)],
      riskGroups.map(({ atRisk }, at) => [names[at], ...atRiskCells(atRisk)]),
    ),
    concordanceTable(models, followUp, within),
  );
}

export const followUpSections: OutcomeKind["sections"] = ({ followUp, outcome, models = [], validation }) =>
  followUp && [
    about("participants", atRiskSection(followUp, outcome)),
    models[0]?.concordance &&
      incidenceSection(followUp, outcome, models, validation?.split === "site" ? ", within sites" : ""),
  ];
