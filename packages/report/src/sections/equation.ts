// A model's equation, with all that it takes to work out a risk by hand.

import type { Namer } from "@islet/core/schema";
import {
  count,
  type Format,
  fixed,
  modelText,
  percent,
  plainName,
  significant,
  withInterval,
} from "@islet/pages";
import type { Equation, Estimate, Evaluation } from "@islet/recipes";
import {
  type Blocks,
  code,
  figure,
  figures,
  flatten,
  inSummary,
  note,
  onlyInSummary,
  paragraph,
  type Sections,
  type Some,
  section,
  styled,
  table,
  warning,
} from "../blocks.ts";
import { outcomeKindOf } from "../outcomes/index.ts";
import { derivedNote } from "./derived.ts";
import { signNotes } from "./signs.ts";

type Term = Equation["terms"][number];

/** At least four significant digits. */
function coefficientText(estimate: Estimate, decimals: number): string {
  const format = fixed(
    Math.min(40, Math.max(decimals, 3 - Math.floor(Math.log10(Math.abs(estimate.value) || 1)))),
  );
  return estimate.value === 0 ? "0" : withInterval(estimate, format);
}

/** `name` starts with its column's name. */
export function renamed(name: string, column: string, namer: Namer): string {
  const rest = name.slice(column.length);
  if (rest.startsWith(" = ")) return `${namer.column(column)} = ${namer.value(column, rest.slice(3))}`;
  if (rest !== "") return namer.column(column) + rest;
  const codes = namer.codes(column).map(([value, label]) => `${value} = ${label}`);
  return codes.length > 0 ? `${namer.column(column)} (${codes.join(", ")})` : namer.measure(column);
}

function termText({ name, columns, factors }: Term, namer: Namer): string {
  if (factors)
    return factors
      .map(
        ({ name: factor, column, centre }) =>
          `(${renamed(factor, column, namer)}${centre === 0 ? "" : ` ${centre < 0 ? "+" : "-"} ${Math.abs(centre)}`})`,
      )
      .join(" × ");
  return columns.length > 1
    ? `${columns.map(namer.column).join(", ")} are missing`
    : renamed(name, columns[0], namer);
}

/** The ratio for `per` units, if the term has one. */
function ratioText({ coefficient, per }: Term, forOneUnit?: Estimate): string {
  if (!forOneUnit || Number.isNaN(forOneUnit.value)) return "";
  const ratio: Format = (value) => significant(Math.exp(per * value));
  return `${withInterval(coefficient, ratio)}${per === 1 ? "" : ` per ${per > 1 ? count(per) : per}`}`;
}

function bracketsNote({ intervals, firth, strength }: Equation): string {
  const separation = firth
    ? "Some predictors part the outcomes completely, so ordinary estimates would be infinite. These are Firth's. "
    : "";
  if (intervals === "rubin")
    return `${separation}Brackets are 95% intervals by Rubin's rules, with Barnard and Rubin's degrees of freedom.`;
  if (intervals)
    return `${separation}Brackets are 95% ${intervals === "profile" ? "profile penalised-likelihood" : "Wald"} intervals.`;
  return strength > 0
    ? "The coefficients are shrunk by a penalty, so they have no intervals. --set penalty=none gives them."
    : `${separation}There are no intervals, since they would ignore the selection, resampling or calibration in this fit.`;
}

/** Where intervals do not come from the information alone. */
export function sandwichText(
  { intervals, cox }: Equation,
  { sampling, weights, patients, rows }: Evaluation,
): string | false {
  const reasons = flatten<string>([
    sampling && "the sample's design",
    weights && "the weights",
    patients < rows && "patients with several rows",
  ]);
  return (
    Boolean(intervals && (reasons.length > 0 || cox?.subdistribution)) &&
    `The coefficients' standard errors are sandwich estimates${reasons.length > 0 ? `, which allow for ${reasons.join(" and ")}` : ""}.${sampling ? " Intervals use Student's t, with the design's degrees of freedom." : ""}`
  );
}

const SPLINE_NOTE =
  "The terms x', x'' and so on are a restricted cubic spline's, and have no ratio of their own. Knots that would fall on one value count once. With knots t1 to tk, the j-th is " +
  "[c(tj) - c(tk-1) (tk - tj) / (tk - tk-1) + c(tk) (tk-1 - tj) / (tk - tk-1)] / (tk - t1)², where c(t) is (x - t)³ above t, and otherwise 0.";

function imputationNotes({ imputation, filledOnce }: Equation, parts: readonly Equation[]): Some<string> {
  if (filledOnce)
    return "Missing values were filled once and treated as known, so these intervals may be too narrow, and the ratios biased. --imputations 20 allows for them.";
  if (!imputation) return false;
  const { imputations, rounds, incomplete, outcomeTerms } = imputation;
  const most = Math.max(
    0,
    ...parts
      .flatMap(({ terms, contrasts }) => [...terms, ...contrasts])
      .map(({ missingInformation }) => missingInformation || 0),
  );
  // White, Royston and Wood (2011): as many imputations as the percentage of missing information.
  const enough = 10 * Math.ceil(10 * most);
  return [
    `Missing values${incomplete === null ? "" : `, in ${count(incomplete)} rows,`} were imputed ${imputations} times, by ${rounds} rounds of chained equations with predictive mean matching, from the other predictors and ${outcomeTerms}. That assumes that they are missing at random. The coefficients are the imputations' means. A held-out or new patient's missing values are filled as below, with no outcome.`,
    100 * most > imputations &&
      `Up to ${percent(most)} of the information is missing, so another seed would move these figures. --imputations ${enough} would steady them.`,
  ];
}

function partsOf(equation: Equation, evaluation: Evaluation): readonly Equation[] {
  return outcomeKindOf(evaluation).regression.parts?.(equation) ?? [equation];
}

function equationNotes(equation: Equation, evaluation: Evaluation, namer: Namer): string[] {
  const { regression } = outcomeKindOf(evaluation);
  const { terms, references, fills, knots, bounds, levels } = equation;
  const exact: Format = (value) => String(Number(value.toPrecision(7)));
  const spans = (all: Equation["knots"]): string[] =>
    all.map(({ column, values }) => `${namer.column(column)} ${values.map(exact).join(" / ")}`);
  const columns = terms.map((term) => term.columns[0]);
  const lists = {
    References: references.map((name) =>
      renamed(name, columns.findLast((column) => name.startsWith(`${column} = `)) ?? name, namer),
    ),
    "Missing values become": fills.map(
      ({ column, value }) => `${namer.column(column)} ${value === null ? "by MICE" : exact(value)}`,
    ),
    "A missing category counts as": (equation.shares ?? []).map(
      ({ name, column, value }) => `${exact(value)} of ${renamed(name, column, namer)}`,
    ),
    "(other) is any value but": levels.map(
      ({ column, values }) =>
        `${namer.column(column)} ${values.map((value) => namer.value(column, value)).join(" / ")}`,
    ),
    "Values are kept within": spans(bounds),
    Knots: spans(knots),
  };
  const names = terms.map((term) => termText(term, namer));
  const shrunk = names.filter((_, at) => terms[at].heldBack);
  return flatten<string>([
    `${regression.riskNote(equation, evaluation.outcome)} A term such as "a = b" or "a is missing" is 1 if that is so, and otherwise 0.`,
    derivedNote(evaluation, namer),
    regression.checks(equation, names),
    bracketsNote(equation),
    sandwichText(equation, evaluation),
    imputationNotes(equation, partsOf(equation, evaluation)),
    signNotes(equation, names),
    shrunk.length > 0 &&
      `Each of these terms parts one outcome from the rest, so they are shrunk, and have no ratio or interval: ${shrunk.join(", ")}. The others have no penalty.`,
    Boolean(equation.intervals) &&
      terms.some(({ coefficient, heldBack }) => Number.isNaN(coefficient.low) && !heldBack) &&
      "A term with no interval always came with others in this table, so its own effect is not known.",
    terms.some((term) => term.columns.length > 1) &&
      "Columns that were always missing together share a term. If only some of them are missing, it is their share, which is exact for numbers and rough for categories.",
    Object.entries(lists).map(([heading, items]) => items.length > 0 && `${heading}: ${items.join(", ")}.`),
    terms.some(({ factors }) => factors) &&
      "In an interaction, each predictor's own ratio holds where the other's bracket is 0.",
    equation.contrasts.some(({ quartiles }) => quartiles) &&
      "A spline's ratio compares its upper quartile with its lower, unless --contrast names two values.",
    knots.length > 0 && SPLINE_NOTE,
  ]);
}

/** A spline's ratios take the place of its terms, whose coefficients follow in a table of their own. */
function termTables(equation: Equation, evaluation: Evaluation, namer: Namer, most = Infinity): Blocks {
  const { headerOf, ratio, intercepts } = outcomeKindOf(evaluation).regression;
  const header = headerOf(equation, evaluation);
  const { intercept, contrasts, intervals } = equation;
  const terms = equation.terms.slice(0, most);
  const lost = (share?: number): string[] =>
    intervals !== "rubin" ? [] : [share === undefined || Number.isNaN(share) ? "" : percent(share)];
  const cells = (term: Term): string[] => [
    termText(term, namer),
    coefficientText(term.coefficient, term.decimals),
  ];
  const contrastRows = ({ name }: Term): string[][] =>
    contrasts
      .filter(({ column }) => column === name)
      .map(({ column, from, to, ratio: between, missingInformation }) => [
        `${namer.measure(column)}: ${to} against ${from}`,
        "",
        withInterval(between, significant),
        ...lost(missingInformation),
      ]);
  const rows = terms.flatMap((term) => [
    !term.curved && [...cells(term), ratioText(term, term[ratio]), ...lost(term.missingInformation)],
    ...contrastRows(term),
  ]);
  return [
    table(intervals === "rubin" ? [...header, "Missing information"] : header, [
      ...(intercepts?.(equation, evaluation) ?? [["(intercept)", intercept] as const]).map(([name, own]) => [
        name,
        coefficientText(own, 4),
        "",
        ...lost(),
      ]),
      ...rows,
    ]),
    table(["Spline terms, also in the sum", header[1]], terms.filter(({ curved }) => curved).map(cells)),
  ];
}

/** The competing event's coefficients, and the rest of the formula. */
function restOfFormula(equation: Equation, evaluation: Evaluation, namer: Namer): Blocks {
  const { regression } = outcomeKindOf(evaluation);
  const other = equation.competingEvent;
  return [
    other && [
      paragraph("The competing event's model, whose terms are worked out in the same way:"),
      termTables(other, evaluation, namer),
      regression
        .checks(
          other,
          other.terms.map((term) => termText(term, namer)),
        )
        .map(note),
    ],
    regression.rest?.(equation, evaluation.outcome, namer),
  ];
}

const MOST_CURVES = 24;

function curveFigures(equation: Equation, evaluation: Evaluation, namer: Namer): Blocks {
  const { intervals } = equation;
  const curves = partsOf(equation, evaluation).flatMap((part) => {
    const [, , y] = outcomeKindOf(evaluation).regression.headerOf(part, evaluation);
    return part.curves.map((curve) => ({ ...curve, y }));
  });
  const drawn = curves.slice(0, MOST_CURVES).map(({ column, reference, points, y }) => {
    const x = namer.measure(column);
    const ends = [points[0], points[points.length - 1]];
    return figure(x, `${y} against ${reference}, with the other predictors held fixed.`, {
      type: "lines",
      x,
      y,
      logarithmic: true,
      band: intervals && "95% interval",
      series: [
        {
          name: y,
          points: points.map(({ value, ...point }) => ({
            y: value,
            ...(intervals ? point : { x: point.x }),
          })),
        },
        { name: "No difference", reference: true, points: ends.map((end) => ({ x: end.x, y: 1 })) },
      ],
    });
  });
  return figures(drawn, "medium");
}

/** The summary cuts a longer equation short. */
const MOST_TERMS = 60;

/** The first model's equation or, failing that, a comparator's. */
export function equationSection(evaluation: Evaluation, namer: Namer): Sections {
  const [saved] = evaluation.models;
  const model = evaluation.models.find(({ equation }) => equation);
  if (!model?.equation) return false;
  const { name, equation } = model;
  const parts = partsOf(equation, evaluation);
  const total = parts.length * equation.terms.length;
  const whole = [
    parts.map((part) => termTables(part, evaluation, namer)),
    equationNotes(equation, evaluation, namer).map(note),
  ];
  const rest = restOfFormula(equation, evaluation, namer);
  const curves = curveFigures(equation, evaluation, namer);
  if (model !== saved)
    return section(
      `The equation of the comparator, ${plainName(name)}`,
      warning(
        styled`This is not the model that was saved, and does not give its risks. That is ${modelText(saved)}, which has no equation. To save this one, train with ${code(`--model ${name}`)}.`,
      ),
      whole,
      rest,
      curves,
    );
  const title = `The equation of the model, ${plainName(name)}`;
  const start = [
    parts.map((part) => termTables(part, evaluation, namer, Math.ceil(MOST_TERMS / parts.length))),
    note(`The report has all ${total} terms.`),
  ];
  return section(
    title,
    onlyInSummary(paragraph(`${title}:`)),
    total > MOST_TERMS ? [whole, onlyInSummary(start)] : inSummary(whole),
    rest,
    curves,
  );
}
