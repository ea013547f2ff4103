// An equation as the terminal and the report print it, with all that it takes to work out a risk by hand.

import type { Namer, Outcome } from "@islet/core/schema";
import { count, type Format, fixed, pText, significant, timeText, withInterval } from "@islet/pages";
import type { Equation, Estimate } from "@islet/recipes";

type Term = Equation["terms"][number];

export function equationHeader({ cox }: Equation): string[] {
  return cox
    ? ["Log hazard ratio, in raw units", "Coefficient", "Hazard ratio"]
    : ["Log odds, in raw units", "Coefficient", "Odds ratio"];
}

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

function termText({ name, columns, factors }: Term, namer: Namer): string {
  if (factors)
    return factors
      .map(
        ({ name: own, column, centre }) =>
          `(${renamed(own, column, namer)}${centre === 0 ? "" : ` ${centre < 0 ? "+" : "-"} ${Math.abs(centre)}`})`,
      )
      .join(" × ");
  return columns.length > 1
    ? `${columns.map(namer.column).join(", ")} are missing`
    : renamed(name, columns[0], namer);
}

function ratioText({ coefficient, oddsRatio, hazardRatio = oddsRatio, per }: Term): string {
  if (Number.isNaN(hazardRatio.value)) return "";
  const ratio: Format = (value) => significant(Math.exp(per * value));
  return `${withInterval(coefficient, ratio)}${per === 1 ? "" : ` per ${per > 1 ? count(per) : per}`}`;
}

export function equationRows({ intercept, terms }: Equation, namer: Namer): string[][] {
  return [
    ["(intercept)", coefficientText(intercept, 4), ""],
    ...terms.map((term) => [
      termText(term, namer),
      coefficientText(term.coefficient, term.decimals),
      ratioText(term),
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

function heldBackNote({ terms }: Equation, namer: Namer): string[] {
  const names = terms.filter(({ heldBack }) => heldBack).map((term) => termText(term, namer));
  return names.length > 0
    ? [
        `These terms part those with the outcome from the rest, so they are shrunk, and have no ratio or interval: ${names.join(", ")}. The others have no penalty.`,
      ]
    : [];
}

const SPLINE_NOTE =
  "The terms x', x'' and so on are a restricted cubic spline's, and have no ratio of their own. With knots t1 to tk, the j-th is " +
  "[c(tj) - c(tk-1) (tk - tj) / (tk - tk-1) + c(tk) (tk-1 - tj) / (tk - tk-1)] / (tk - t1)², where c(t) is (x - t)³ above t, and otherwise 0.";

/** So many terms are named as changing with time. */
const MOST_DRIFTING = 5;

function proportionalNote({ cox, terms }: Equation, namer: Namer): string[] {
  if (!cox?.proportional) return [];
  const { p, terms: each } = cox.proportional;
  const drifting = [...terms.keys()]
    .filter((at) => each[at] < 0.05 / terms.length)
    .sort((a, b) => each[a] - each[b])
    .slice(0, MOST_DRIFTING);
  const test = `Schoenfeld residuals, ${pText(p)}`;
  if (!(p < 0.05)) return [`There is no clear sign that the hazards are not proportional (${test}).`];
  const named =
    drifting.length > 0
      ? `, most clearly for ${drifting.map((at) => termText(terms[at], namer)).join(", ")}`
      : "";
  return [
    `The hazards are not proportional (${test})${named}. Each ratio is then an average over time; auto lets effects change with time.`,
  ];
}

function riskNote({ cox }: Equation, outcome: Outcome | undefined): string {
  if (!cox)
    return "To get a risk, multiply each value by its coefficient, and add the intercept. The risk is 1 / (1 + exp(-sum)).";
  const risks = cox.baseline
    .map(({ horizon, risk }) => `${Number(risk.toPrecision(5))} by ${timeText(horizon, outcome)}`)
    .join(", and ");
  return cox.competing
    ? `These are cause-specific hazard ratios. An average patient's risk is ${risks}. A patient's own risk also depends on a second Cox model, for the competing event, so take it from predict or the calculator.`
    : `The baseline risk, which is an average patient's, is ${risks}. To get a risk, multiply each value by its coefficient, and add the intercept. The risk is 1 - (1 - baseline) ^ exp(sum).`;
}

export function equationNotes(equation: Equation, namer: Namer, outcome?: Outcome): string[] {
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
    `${riskNote(equation, outcome)} A term such as "a = b" or "a is missing" is 1 if that is so, and otherwise 0.`,
    ...proportionalNote(equation, namer),
    bracketsNote(equation),
    ...heldBackNote(equation, namer),
    ...(equation.intervals &&
    terms.some(({ coefficient, heldBack }) => Number.isNaN(coefficient.low) && !heldBack)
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
    ...(terms.some(({ factors }) => factors)
      ? ["In an interaction, each predictor's own ratio holds where the other's bracket is 0."]
      : []),
    ...(knots.length > 0 ? [SPLINE_NOTE] : []),
  ];
}
