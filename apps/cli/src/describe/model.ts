// What was fitted, as the terminal shows it.
import { listOf, printable } from "@islet/core/errors";
import type { Namer, Outcome } from "@islet/core/schema";
import { plainName } from "@islet/pages";
import type { Equation, Evaluation } from "@islet/recipes";
import {
  CARD_HEADER,
  cardRows,
  equationHeader,
  equationNotes,
  equationRows,
  instabilityText,
  sizeRows,
  totalRows,
  updateText,
} from "@islet/report";
import { textTable, wrap } from "../text-table.ts";

/** evaluation.json has the whole of a longer one. */
const MOST_TERMS = 60;

function describeEquation(name: string, equation: Equation, namer: Namer, outcome: Outcome): string {
  const { terms } = equation;
  return [
    `The equation of the model, ${plainName(name)}:`,
    textTable([equationHeader(equation), ...equationRows(equation, namer).slice(0, 1 + MOST_TERMS)]),
    ...(terms.length > MOST_TERMS
      ? [`The report has all ${terms.length} terms.`]
      : equationNotes(equation, namer, outcome).map(printable).map(wrap)),
  ].join("\n");
}

export function describeFit(evaluation: Evaluation, namer: Namer): (string | undefined)[] {
  const [{ name, selected, tuned, equation, card, update, bySize, instability }] = evaluation.models;
  const choices = Object.entries(tuned ?? {}).map(([key, value]) => `${key}=${value}`);
  return [
    bySize && textTable(sizeRows(bySize)),
    instability && wrap(instabilityText(instability)),
    update && wrap(updateText(update)),
    card && textTable([CARD_HEADER, ...cardRows(card, namer)]),
    card && textTable(totalRows(card, evaluation)),
    selected &&
      wrap(
        `On all rows, selection kept ${listOf(selected.map(namer.column).map(printable), 30) || "nothing"}.`,
      ),
    tuned && wrap(`On all rows, tuning chose ${choices.join(", ")}.`),
    equation && describeEquation(name, equation, namer, evaluation.outcome),
  ];
}
