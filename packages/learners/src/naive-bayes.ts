import { defineLearner, numbersOf, rowMatrixOf } from "@islet/core";
import { ANY, add, constant, matmul, mul, reshape, sigmoid, sub, type Tensor } from "@islet/core/tensor";
import { isNumber } from "@islet/data-prep/steps";
import {
  classWeightsOf,
  extentOf,
  logistic,
  logOdds,
  type Moments,
  math,
  momentsOf,
  sumOf,
} from "@islet/numeric";
import { z } from "zod";

/** One column's share of the log odds: constant + z (slope + z curve), where z is the value less the centre. */
interface Term {
  readonly centre: number;
  readonly constant: number;
  readonly slope: number;
  readonly curve: number;
}

function gaussianTerm([negative, positive]: readonly Moments[], floor: number): Term {
  const [below, above] = [negative.variance + floor, positive.variance + floor];
  // Centred on the narrower class, whose own square would otherwise be lost to rounding.
  const centre = above < below ? positive.mean : negative.mean;
  const [low, high] = [negative.mean - centre, positive.mean - centre];
  return {
    centre,
    constant: (math.log(below / above) + low ** 2 / below - high ** 2 / above) / 2,
    slope: high / above - low / below,
    curve: (1 / below - 1 / above) / 2,
  };
}

function isShare([least, greatest]: readonly number[]): boolean {
  return least >= 0 && greatest <= 1;
}

/** With Laplace's smoothing. */
function bernoulliTerm(classes: readonly Moments[]): Term {
  const [negative, positive] = classes.map(({ mean, weight }) => (mean * weight + 1) / (weight + 2));
  return {
    centre: 0,
    constant: math.log((1 - positive) / (1 - negative)),
    slope: logOdds(positive) - logOdds(negative),
    curve: 0,
  };
}

export const naiveBayes = defineLearner({
  kind: "naive-bayes",
  module: import.meta.url,
  summary: "Independent columns: Gaussian for numbers, and Bernoulli for a category's indicators",
  sklearn: { smoothing: "var_smoothing" },
  options: z.object({
    smoothing: z
      .number()
      .positive()
      .default(1e-9)
      .describe("The share of the largest variance that is added to every variance"),
  }),
  space: { smoothing: { type: "log", low: 1e-9, high: 1 } },

  fit({ smoothing }, { table, labels, weights }) {
    const classes = classWeightsOf({ labels, weights });
    const moments = numbersOf(table).map((values) => classes.map((ofClass) => momentsOf(values, ofClass)));
    const prevalence = moments[0][1].weight / (moments[0][0].weight + moments[0][1].weight);
    const variances = moments.map(
      ([a, b]) =>
        (1 - prevalence) * a.variance +
        prevalence * b.variance +
        prevalence * (1 - prevalence) * (a.mean - b.mean) ** 2,
    );
    const floor = smoothing * (variances.reduce((a, b) => Math.max(a, b)) || 1);
    const terms = table.columns
      .filter(isNumber)
      .map(({ discrete, values }, at) =>
        discrete && isShare(extentOf(values)) ? bernoulliTerm(moments[at]) : gaussianTerm(moments[at], floor),
      );
    return { prior: logOdds(prevalence), terms };
  },

  predict({ prior, terms }, table) {
    const logits = new Float64Array(table.rows).fill(prior);
    numbersOf(table).forEach((values, column) => {
      const { centre, constant, slope, curve } = terms[column];
      for (let row = 0; row < logits.length; row++)
        logits[row] += constant + (values[row] - centre) * (slope + (values[row] - centre) * curve);
    });
    return logits.map(logistic);
  },

  toGraph({ prior, terms }, { columns }) {
    const valuesOf = (part: keyof Term): number[] => terms.map((term) => term[part]);
    const each = (part: keyof Term, shape: number[]): Tensor => constant(valuesOf(part), shape, "float64");
    const offsets = sub(rowMatrixOf(columns, "float64"), each("centre", [terms.length, 1]));
    const sumOver = (part: keyof Term, values: Tensor): Tensor =>
      matmul(each(part, [1, terms.length]), values);
    const logits = add(sumOver("slope", offsets), sumOver("curve", mul(offsets, offsets)));
    return sigmoid(add(reshape(logits, [ANY, 1]), prior + sumOf(valuesOf("constant"))));
  },
});
