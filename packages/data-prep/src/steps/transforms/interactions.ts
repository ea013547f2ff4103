import { type Dataset, defineTransform, numberColumn } from "@islet/core";
import { InputError, quote } from "@islet/core/errors";
import { inRawUnits, rawTerm } from "@islet/core/fitting";
import { quantilesOfPatients } from "@islet/core/schema";
import { mul, sub } from "@islet/core/tensor";
import { indexOfMaximum, momentsOf, rescaled, roundestBetween, sumOf, variesOver } from "@islet/numeric";
import { z } from "zod";
import { isNumber } from "./columnwise.ts";

interface Factor {
  readonly column: number;
  /** What is taken from it first. */
  readonly centre: number;
}

/** A measurement less a round central value, so that its own coefficient stays its effect in a usual patient, or a category's indicators but one. */
function factorsOf(name: string, data: Dataset): Factor[] {
  if (data.directions?.has(name))
    throw new InputError(
      `${quote(name)} is \`increasing\` or \`decreasing\`, which an \`interaction\` could reverse. Leave out one of them, or use \`model\` gradient-boosting, which finds interactions and obeys.`,
    );
  const columns = data.table.columns.filter(isNumber);
  const positions = [...columns.keys()].filter(
    (at) =>
      columns[at].source === name &&
      !/( is missing| = \((missing|other)\)|')$/.test(columns[at].name.slice(name.length)),
  );
  const means = positions.map((at) => momentsOf(columns[at].values, data.weights).mean);
  const all = columns.filter(({ source, discrete }) => source === name && discrete);
  const isComplete =
    positions.length > 1 &&
    Math.abs(sumOf(all.map(({ values }) => momentsOf(values, data.weights).mean)) - 1) < 1e-4;
  return positions
    .filter((_, at) => !isComplete || at !== indexOfMaximum(means))
    .map((column) => {
      const { values, discrete } = columns[column];
      const [low, high] = quantilesOfPatients(values, [0.4, 0.6], data);
      return { column, centre: discrete || !variesOver(values, 2) ? 0 : roundestBetween(low, high) };
    });
}

export const interactions = defineTransform({
  kind: "interactions",
  module: import.meta.url,
  monotone: true,
  summary: "Adds the products of pairs of predictors",
  options: z.object({
    pairs: z
      .array(z.tuple([z.string(), z.string()]))
      .default([])
      .describe("The names of the columns"),
  }),
  takes: "numbers-with-gaps",
  fit: ({ pairs }, data): Factor[][] =>
    pairs.flatMap(([first, second]) =>
      factorsOf(first, data).flatMap((a) => factorsOf(second, data).map((b) => [a, b])),
    ),
  apply(products, { rows, columns }) {
    const added = products.map((factors) => {
      const [a, b] = factors.map(({ column }) => columns[column]).filter(isNumber);
      const [first, second] = [a, b].map(({ values }, at) =>
        rescaled(values, Math.fround(factors[at].centre), 1),
      );
      const values = first.map((value, row) => value * second[row]);
      return { ...numberColumn(`${a.name} × ${b.name}`, values), discrete: a.discrete && b.discrete };
    });
    return { rows, columns: [...columns, ...added] };
  },
  terms: (products, inputs) => [
    ...inputs,
    ...products.map((factors) => {
      const [a, b] = factors.map(({ column }) => inputs[column]);
      const parts = factors.map(({ column, centre }) => ({
        name: inputs[column].name,
        of: inputs[column].expression,
        centre: inRawUnits(inputs[column], centre),
      }));
      return {
        ...rawTerm(`${a.name} × ${b.name}`, { type: "product", of: a.expression, factors: parts }),
        spread: a.spread * b.spread,
      };
    }),
  ],
  toGraph: (products, columns) => [
    ...columns,
    ...products.map((factors) =>
      factors.map(({ column, centre }) => sub(columns[column], centre)).reduce(mul),
    ),
  ],
});
