import type { Dataset, NumberColumn } from "@islet/core";
import { defineTransform, numberColumn } from "@islet/core";
import { inRawUnits, rawTerm } from "@islet/core/fitting";
import { quantilesOfPatients } from "@islet/core/schema";
import { mul, sub } from "@islet/core/tensor";
import { momentsOf, rescaled, roundestBetween, sumOf, variesOver } from "@islet/numeric";
import { z } from "zod";

interface Factor {
  readonly column: number;
  /** What is taken from it first. */
  readonly centre: number;
}

/** A measurement less a round central value, so that its own coefficient stays its effect in a usual patient, or a category's indicators but one. */
function factorsOf(name: string, data: Dataset): Factor[] {
  const columns = data.table.columns as NumberColumn[];
  const own = [...columns.keys()].filter(
    (at) =>
      columns[at].source === name &&
      !/( is missing| = \((missing|other)\)|')$/.test(columns[at].name.slice(name.length)),
  );
  const means = own.map((at) => momentsOf(columns[at].values, data.weights).mean);
  const all = columns.filter(({ source, discrete }) => source === name && discrete);
  const isComplete =
    own.length > 1 &&
    Math.abs(sumOf(all.map(({ values }) => momentsOf(values, data.weights).mean)) - 1) < 1e-4;
  return own
    .filter((_, at) => !isComplete || at !== means.indexOf(Math.max(...means)))
    .map((column) => {
      const { values, discrete } = columns[column];
      const [low, high] = quantilesOfPatients(values, [0.4, 0.6], data);
      return { column, centre: discrete || !variesOver(values, 2) ? 0 : roundestBetween(low, high) };
    });
}

export const interactions = defineTransform({
  kind: "interactions",
  module: import.meta.url,
  summary: "Adds the products of pairs of predictors",
  options: z.object({
    pairs: z
      .array(z.tuple([z.string(), z.string()]))
      .default([])
      .describe("The names of the columns"),
  }),
  takes: "numbers-with-gaps",
  fit: ({ pairs }, data): Factor[][] =>
    pairs.flatMap(([one, other]) =>
      factorsOf(one, data).flatMap((a) => factorsOf(other, data).map((b) => [a, b])),
    ),
  apply(products, { rows, columns }) {
    const added = products.map((factors) => {
      const [a, b] = factors.map(({ column }) => columns[column] as NumberColumn);
      const [first, second] = factors.map(({ column, centre }) =>
        rescaled((columns[column] as NumberColumn).values, Math.fround(centre), 1),
      );
      return {
        ...numberColumn(
          `${a.name} × ${b.name}`,
          first.map((value, row) => value * second[row]),
        ),
        discrete: a.discrete && b.discrete,
      };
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
      factors.map(({ column, centre }) => sub(columns[column], centre)).reduce((a, b) => mul(a, b)),
    ),
  ],
});
