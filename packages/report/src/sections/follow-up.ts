// How long patients were followed, and their risk over that time.

import type { Outcome } from "@islet/core/schema";
import type { FollowUpSummary } from "@islet/evaluation";
import type { Content } from "@islet/pages";
import { count, html, percent, significant, timeText } from "@islet/pages";
import type { ModelResult, Validated } from "@islet/recipes";
import type { Point } from "../figure.ts";
import { figure, figures, note, section, table } from "../parts.ts";
import { concordanceRows, NOT_SHOWN } from "../rows.ts";

export const WEIGHTING =
  "Those whose outcome at this time is known are weighted to stand for those censored before it, so counts are estimates. IPA is the share by which the Brier score is below that of one risk for everyone.";

type Followed = Pick<Validated, "followUp" | "outcome">;

function timeAxis({ outcome }: Followed): string {
  const unit = outcome?.followUp?.unit;
  return unit ? `Time (${unit})` : "Time";
}

function curveOf(times: readonly number[], risks: readonly (number | null)[]): Point[] {
  return [{ x: 0, y: 0 }, ...times.flatMap((x, at) => (risks[at] === null ? [] : { x, y: risks[at] }))];
}

const timeHeader = (times: readonly number[]): string[] => [0, ...times].map(significant);
const atRiskCells = (atRisk: readonly (number | null)[]): string[] =>
  atRisk.map((own) => (own === null ? "<5" : count(own)));

export function followUpText(
  { events, competing, censored, median }: FollowUpSummary,
  outcome: Outcome | undefined,
): string {
  const ends = [`${count(events)} had the outcome`, competing > 0 && `${count(competing)} a competing event`];
  return `${ends.filter(Boolean).join(", ")} and ${count(censored)} were censored${median === null ? "" : `. The median follow-up is ${timeText(median, outcome)}`}`;
}

export function followUpSection(result: Followed): Content {
  if (!result.followUp) return false;
  const { times, atRisk, observed, competing } = result.followUp;
  return section(
    "Follow-up",
    html`<p>Of these rows, ${followUpText(result.followUp, result.outcome)}.</p>`,
    table(
      [timeAxis(result), ...timeHeader(times)],
      [
        ["Patients at risk", ...atRiskCells(atRisk)],
        ["Observed risk", ...[0, ...observed].map((own) => (own === null ? NOT_SHOWN : percent(own)))],
      ],
    ),
    note(
      `The observed risk is ${competing > 0 ? "Aalen and Johansen's cumulative incidence, which allows for the competing event" : "one less the Kaplan-Meier curve"}. The median follow-up is by the reverse Kaplan-Meier curve.`,
    ),
  );
}

const GROUP_NAMES = [
  ["Everyone"],
  ["Lower half", "Upper half"],
  ["Lowest third", "Middle third", "Highest third"],
  ["Lowest quarter", "Second quarter", "Third quarter", "Highest quarter"],
];

export function incidenceSection(result: Followed & { models: readonly ModelResult[] }): Content {
  const { followUp, models } = result;
  const [{ riskGroups, name }] = models;
  if (!followUp || !models[0].concordance) return false;
  const concordance = [
    table(["Concordance", ...models.map((model) => model.name)], concordanceRows(models)),
    note("Concordance is how often, of two patients, the one who had the outcome first had the higher risk."),
  ];
  if (!riskGroups) return section("Concordance", concordance);
  const { times } = followUp;
  const names = GROUP_NAMES[riskGroups.length - 1] ?? [];
  const top =
    1.05 *
    Math.max(...riskGroups.flatMap(({ predicted, observed }) => [...predicted, ...observed.map(Number)]));
  return section(
    "Risk over time",
    figures(
      riskGroups.map(({ predicted, observed }, at) =>
        figure(`${names[at]}.`, `By the risk that ${name} gives at the last horizon.`, {
          type: "lines",
          x: timeAxis(result),
          y: "Risk",
          yDomain: [0, top],
          series: [
            { name: "predicted", points: curveOf(times, predicted) },
            { name: "observed", points: curveOf(times, observed) },
          ],
        }),
      ),
    ),
    table(
      [`At risk, by ${timeAxis(result).replace("Time", "time")}`, ...timeHeader(times)],
      riskGroups.map(({ atRisk }, at) => [names[at], ...atRiskCells(atRisk)]),
    ),
    concordance,
  );
}
