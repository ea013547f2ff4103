// Whether a column that a model is set beside holds risks, percentages or a score. Its name has no say.

import { type Cohort, isModelFile, type TableOptions } from "@islet/cohort";
import type { Column, Dataset, NumberColumn } from "@islet/core";
import { ANSWERS, asking, InputError, listOf, quote } from "@islet/core/errors";
import { lastViewOf, viewsOf } from "@islet/core/fitting";
import { extentOf, momentsOf, prevalenceOf, variesOver } from "@islet/numeric";
import { columnFinder } from "@islet/tables/cells";
import { methodsOf } from "../outcomes/registry.ts";

const SCALES = {
  risk: { top: 1, label: "They are risks from 0 to 1" },
  percent: { top: 100, label: "They are percentages" },
  score: { top: Infinity, label: "It is a score" },
};
export type Scale = keyof typeof SCALES;

/** The scale that `readAs` gives each column, if any. */
export function statedScales(
  columns: readonly Column[],
  readAs: readonly string[] = [],
): (Scale | undefined)[] {
  const names = columns.map(({ name }) => name);
  const scales: (Scale | undefined)[] = names.map((name) => (isModelFile(name) ? "risk" : undefined));
  for (const text of readAs) {
    const [, name, scale] = /^(.*)=\s*(risk|percent|score)\s*$/.exec(text) ?? [];
    if (name === undefined)
      throw new InputError(
        `\`readAs\` takes COLUMN=percent, COLUMN=risk or COLUMN=score, and not ${quote(text)}.`,
      );
    const at = columnFinder(names)(name);
    if (at < 0)
      throw new InputError(
        `\`readAs\` names ${quote(name)}, which is not a column of \`risk\` or \`compare\`${names.length > 0 ? `. Those are ${listOf(names.map(quote))}` : ""}.`,
      );
    scales[at] = scale as Scale;
  }
  return scales;
}

/** No risk that is in use is off by this factor on average. */
const FAR_OFF = 10;
/** A column that stays below this, and is far too low for percentages, is taken for a score unasked. */
const SMALL_SCORE = 10;

function question({ name }: Column, doubt: string, scales: readonly Scale[]): InputError {
  const answers = scales.map((scale) => `\`readAs\` ${quote(`${name}=${scale}`)}`);
  return asking(
    [name],
    `Does ${quote(name)} hold risks in percent? ${doubt} If so, add ${answers[0]}. If not, add ${answers.slice(1).join(" or ")}.`,
    scales.map((scale) => ({ text: SCALES[scale].label, change: { readAs: [`${name}=${scale}`] } })),
  );
}

/** A few codes or slips must not turn a column of risks into a score. */
function askAboutStrays({ name, values }: NumberColumn): void {
  const strays = values.filter((value) => value < 0 || value > 1);
  const codes = [...new Set(strays)].map((value) => Number(value.toPrecision(7)));
  const areFew =
    strays.length <= 0.02 * values.length || (codes.length <= 2 && strays.length < 0.5 * values.length);
  if (!areFew || !variesOver(values, 10)) return;
  throw asking(
    [name],
    `Does ${quote(name)} hold risks? Its values lie between 0 and 1, but for ${listOf(codes.map(String), 5)}. If so, mend those or add \`missing\` ${quote(`${name}=${codes}`)}. If not, add \`readAs\` ${quote(`${name}=score`)}.`,
    [ANSWERS.missing(name, codes), { text: SCALES.score.label, change: { readAs: [`${name}=score`] } }],
  );
}

/** It asks where the values could go either way. A risk is for one time, so with several horizons every column is a score. */
export function scaleOf(column: Column, data: Dataset, stated: Scale | undefined): Scale {
  if (stated === "score") return stated;
  const isForOneTime = viewsOf(methodsOf(data).forOneRisk?.(data) ?? data).length === 1;
  const [least, greatest] = column.type === "number" ? extentOf(column.values) : [Number.NaN, Number.NaN];
  const fits = (scale: Scale): boolean => least >= 0 && greatest <= SCALES[scale].top;
  if (stated) {
    if (!isForOneTime)
      throw new InputError(
        `${quote(column.name)} holds the risk by one time. Name that time alone with \`horizon\`.`,
      );
    if (fits(stated)) return stated;
    throw new InputError(
      `${quote(column.name)} cannot be read as ${stated}, since not all of its values are numbers from 0 to ${SCALES[stated].top}. Name any codes with \`missing\`.`,
    );
  }
  if (column.type === "number" && isForOneTime && !fits("risk")) askAboutStrays(column);
  if (column.type === "category" || !isForOneTime || !fits("percent") || !variesOver(column.values, 2))
    return "score";

  const { mean } = momentsOf(column.values, data.weights);
  const observed = prevalenceOf(lastViewOf(data));
  const couldBePercent = mean / 100 > observed / FAR_OFF;
  if (!fits("risk")) {
    if (!couldBePercent && greatest < SMALL_SCORE) return "score";
    throw question(column, "Its values lie between 0 and 100, as those of a score may.", [
      "percent",
      "score",
    ]);
  }
  // It may be the chance of the outcome, or of not having it.
  if (couldBePercent && Math.min(mean, 1 - mean) > observed * FAR_OFF)
    throw question(column, "Its values lie between 0 and 1, but as risks they would be far too high.", [
      "percent",
      "risk",
      "score",
    ]);
  return "risk";
}

/** Raises the questions about a cohort's existing scores. */
export function askAboutScores({ scores, data }: Cohort, { readAs }: Pick<TableOptions, "readAs">): void {
  for (const [at, stated] of statedScales(scores, readAs).entries()) scaleOf(scores[at], data, stated);
}
