// The terms that a statistician writes, as the user names them and then as steps.

import { predictorsNamed } from "@islet/cohort";
import type { Column, Dataset, StepSpec, Table } from "@islet/core";
import { InputError, listOf, quote } from "@islet/core/errors";
import { interactions, splines } from "@islet/data-prep/steps";
import { extentOf, variesOver } from "@islet/numeric";
import { itemsOf, type Plan } from "@islet/plan";
import { categoryMatcher, columnFinder } from "@islet/tables/cells";
import type { Between } from "../results/equation-curves.ts";

export interface Terms {
  readonly references?: Readonly<Record<string, string>>;
  /** They go before scaling. */
  readonly interactions?: StepSpec;
  /** They go after it. */
  readonly splines?: readonly StepSpec[];
}

/** Cuts at the sign before which is a predictor's name, since a name may hold that sign too. */
function cutAt(text: string, signs: RegExp, { columns }: Table): [before: string, after: string | undefined] {
  const find = columnFinder(columns.map(({ name }) => name));
  const places = Array.from(text.matchAll(signs), ({ index }) => index);
  const at =
    find(text) >= 0
      ? undefined
      : (places.find((place) => find(text.slice(0, place).trim()) >= 0) ?? places[0]);
  return [text.slice(0, at).trim(), at === undefined ? undefined : text.slice(at + 1).trim()];
}

function predictorIn(table: Table, name: string, option: string): Column {
  const [spelled] = predictorsNamed([name], table, option);
  return table.columns.find(({ source }) => source === spelled) as Column;
}

export function contrastsOf({ contrast }: Pick<Plan, "contrast">, table: Table): Between[] {
  return itemsOf(contrast).map((text) => {
    const [name, values = ""] = cutAt(text, /=/g, table);
    const column = predictorIn(table, name, "`contrast`");
    if (column.type !== "number" || column.series)
      throw new InputError(
        `\`contrast\` is for a single measurement, which ${quote(column.name)} is not. For a category, choose its \`reference\`.`,
      );
    const ends = values.split(":").map((value) => (value.trim() === "" ? Number.NaN : Number(value)));
    const [from, to] = ends;
    if (ends.length !== 2 || !ends.every(Number.isFinite) || from === to)
      throw new InputError(
        `Write \`contrast\` ${quote(text)} with two different numbers, such as ${quote(`${column.name}=50:70`)}.`,
      );
    const [least, greatest] = extentOf(column.values);
    const slack = (greatest - least) / 4;
    const beyond = ends.find((end) => end < least - slack || end > greatest + slack);
    if (beyond !== undefined)
      throw new InputError(
        `No patient's ${quote(column.name)} is near ${beyond}, so \`contrast\` ${quote(text)} cannot be estimated. Choose values that patients have.`,
      );
    return { column: column.name, from, to };
  });
}

export function termsOf(
  options: Pick<Plan, "spline" | "interaction" | "reference">,
  { table, directions }: Dataset,
): Terms {
  const named = (name: string, option: string): Column => predictorIn(table, name, option);
  const curves = itemsOf(options.spline).map((text) => {
    const [name, knots = 4] = cutAt(text, /=/g, table);
    const column = named(name, "`spline`");
    if (directions?.has(column.name))
      throw new InputError(
        `${quote(column.name)} is \`increasing\` or \`decreasing\`, and a \`spline\` could turn back. For a curve that does not, \`derive\` its logarithm, or use \`model\` gradient-boosting.`,
      );
    if (column.type === "number" && variesOver(column.values, Number(knots) || 0))
      return splines({ columns: [column.name], knots: Number(knots) });
    throw new InputError(`${quote(column.name)} is not a measurement with enough values for a spline.`);
  });
  const pairs = itemsOf(options.interaction).map((text): [string, string] => {
    const [one, other] = cutAt(text, /[:*×]/g, table);
    if (other === undefined)
      throw new InputError(`Write \`interaction\` ${quote(text)} as two predictors, such as age:sex.`);
    return [named(one, "`interaction`").name, named(other, "`interaction`").name];
  });
  const given = itemsOf(options.reference).map((text) => cutAt(text, /=/g, table));
  const references = given.map(([name, level = ""]) => {
    const column = named(name, "`reference`");
    if (column.type === "number")
      throw new InputError(
        `${quote(column.name)} is read as a number, which has no reference level. Add \`categorical\` ${quote(column.name)}.`,
      );
    const matched = categoryMatcher(column.levels, ".")(level);
    if (matched !== undefined) return [column.name, matched];
    throw new InputError(
      `Write \`reference\` as ${quote(`${column.name}=LEVEL`)}, with one of ${listOf(column.levels.map(quote))}.`,
    );
  });
  return {
    references: references.length > 0 ? Object.fromEntries(references) : undefined,
    interactions: pairs.length > 0 ? interactions({ pairs }) : undefined,
    splines: curves,
  };
}
