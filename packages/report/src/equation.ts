// An equation as the terminal and the report print it, with all that it takes to work out a risk by hand.
import type { Namer } from "@islet/core/schema";
import { count, type Format, fixed, significant, withInterval } from "@islet/pages";
import type { Equation, Estimate } from "@islet/recipes";

type Term = Equation["terms"][number];

export const EQUATION_HEADER = ["Log odds, in raw units", "Coefficient", "Odds ratio"];

/** At least four significant digits. */
function coefficientText(estimate: Estimate, decimals: number): string {
  const format = fixed(
    Math.min(40, Math.max(decimals, 3 - Math.floor(Math.log10(Math.abs(estimate.value) || 1)))),
  );
  return estimate.value === 0 ? "0" : withInterval(estimate, format);
}

/** `name` starts with its column's own. */
function renamed(name: string, column: string, namer: Namer): string {
  const rest = name.slice(column.length);
  if (rest.startsWith(" = ")) return `${namer.column(column)} = ${namer.value(column, rest.slice(3))}`;
  if (rest !== "") return namer.column(column) + rest;
  const codes = namer.codes(column).map(([code, label]) => `${code} = ${label}`);
  return codes.length > 0 ? `${namer.column(column)} (${codes.join(", ")})` : namer.measure(column);
}

function termText({ name, columns }: Term, namer: Namer): string {
  return columns.length > 1
    ? `${columns.map(namer.column).join(", ")} are missing`
    : renamed(name, columns[0], namer);
}

function oddsRatioText({ coefficient, oddsRatio, per }: Term): string {
  if (Number.isNaN(oddsRatio.value)) return "";
  const ratio: Format = (value) => significant(Math.exp(per * value));
  return `${withInterval(coefficient, ratio)}${per === 1 ? "" : ` per ${per > 1 ? count(per) : per}`}`;
}

export function equationRows({ intercept, terms }: Equation, namer: Namer): string[][] {
  return [
    ["(intercept)", coefficientText(intercept, 4), ""],
    ...terms.map((term) => [
      termText(term, namer),
      coefficientText(term.coefficient, term.decimals),
      oddsRatioText(term),
    ]),
  ];
}

function bracketsNote({ intervals, firth, strength }: Equation): string {
  const separation = firth
    ? "Some predictors part the outcomes completely, so ordinary estimates would be infinite. These are Firth's. "
    : "";
  if (intervals)
    return `${separation}Brackets are 95% ${intervals === "profile" ? "profile penalised-likelihood" : "Wald"} intervals.`;
  return strength > 0
    ? "The coefficients are shrunk by a penalty, so they have no intervals. --set penalty=none gives them."
    : `${separation}There are no intervals, since they would ignore the selection, resampling or calibration in this fit.`;
}

const SPLINE_NOTE =
  "The terms x', x'' and so on are a restricted cubic spline's, and have no odds ratio. With knots t1 to tk, the j-th is " +
  "[c(tj) - c(tk-1) (tk - tj) / (tk - tk-1) + c(tk) (tk-1 - tj) / (tk - tk-1)] / (tk - t1)², where c(t) is (x - t)³ above t, and otherwise 0.";

export function equationNotes(equation: Equation, namer: Namer): string[] {
  const { terms, references, fills, knots, bounds, levels } = equation;
  const exact: Format = (value) => String(Number(value.toPrecision(7)));
  const spans = (all: Equation["knots"]): string[] =>
    all.map(({ column, values }) => `${namer.column(column)} ${values.map(exact).join(" / ")}`);
  const columns = terms.map((term) => term.columns[0]);
  const lists = {
    References: references.map((name) =>
      renamed(name, columns.findLast((own) => name.startsWith(`${own} = `)) ?? name, namer),
    ),
    "Missing values become": fills.map(
      ({ column, value }) => `${namer.column(column)} ${value === null ? "by MICE" : exact(value)}`,
    ),
    "(other) is any value but": levels.map(
      ({ column, values }) =>
        `${namer.column(column)} ${values.map((value) => namer.value(column, value)).join(" / ")}`,
    ),
    "Values are kept within": spans(bounds),
    Knots: spans(knots),
  };
  return [
    'To get a risk, multiply each value by its coefficient, and add the intercept. The risk is 1 / (1 + exp(-sum)). A term such as "a = b" or "a is missing" is 1 if that is so, and otherwise 0.',
    bracketsNote(equation),
    ...(equation.intervals && terms.some(({ coefficient }) => Number.isNaN(coefficient.low))
      ? ["A term with no interval always came with others in this table, so its own effect is not known."]
      : []),
    ...(terms.some((term) => term.columns.length > 1)
      ? [
          "Columns that were always missing together share a term. If only some of them are missing, it is their share, which is exact for numbers and rough for categories.",
        ]
      : []),
    ...Object.entries(lists).flatMap(([label, items]) =>
      items.length > 0 ? `${label}: ${items.join(", ")}.` : [],
    ),
    ...(knots.length > 0 ? [SPLINE_NOTE] : []),
  ];
}
