import { type Dataset, defineComposite, defineLearner, linearGraph, numbersOf } from "@islet/core";
import { plattGraph } from "@islet/core/fitting";
import type { Fold } from "@islet/core/resampling";
import { add } from "@islet/core/tensor";
import {
  converged,
  fitLogistic,
  fitPlatt,
  joinArrays,
  type LinearModel,
  logLoss,
  type Outcomes,
  type Platt,
  plattRisk,
} from "@islet/numeric";
import { z } from "zod";
import { scoresOf } from "../linear.ts";
import { fitScorer, foldsForCurve, heldOutcomes, plattFoldsOption, type Scorer } from "../scorer.ts";
import { gaussianSumsGraph } from "./gaussian-sums.ts";
import { totalVariance } from "./pnn.ts";
import { refuseLargeTable } from "./size-limit.ts";
import { decisionValues, type SupportVectors, withDualSolver } from "./svm-dual.ts";

const rbfOptions = z.object({
  cost: z
    .union([z.literal("auto"), z.number().positive()])
    .default(1)
    .describe("C, the price of a row inside the margin; auto chooses it, up to 10,000, on the inner folds"),
  gamma: z
    .union([z.enum(["scale", "auto"]), z.number().positive()])
    .default("scale")
    .describe(
      "How fast the RBF kernel falls; scale is 1 over the total variance, and auto chooses on the inner folds",
    ),
  folds: plattFoldsOption,
});

const COSTS = [1, 10, 100, 1000, 10_000];
/** As shares of "scale". */
const GAMMAS = [1, 0.1];
const TOLERANCE = 1e-3;
const SEARCH_TOLERANCE = 0.05;

interface Candidate {
  readonly cost: number;
  readonly gamma: number;
  readonly platt: Platt;
  readonly loss: number;
}

/** Each cost's curve and held-out loss. A fold stops raising the cost once that plainly harms it, or does not converge. */
function tryCosts(
  folds: readonly Fold[],
  gamma: number,
  costs: readonly number[],
  tolerance: number,
): Candidate[] {
  const judge = (scores: Float64Array, outcomes: Outcomes): Pick<Candidate, "platt" | "loss"> => {
    const platt = fitPlatt(scores, outcomes);
    const risks = scores.map((score) => plattRisk(platt, score));
    return { platt, loss: logLoss(outcomes.labels, risks, outcomes.weights) };
  };
  let reached = costs.length;
  const paths = folds.map(({ training, heldOut }) =>
    withDualSolver(training, gamma, (attempt) => {
      const path: Float64Array[] = [];
      for (let least = Infinity; path.length < reached; ) {
        const model = attempt(costs[path.length], tolerance);
        if (!model) {
          reached = path.length;
          break;
        }
        const scores = decisionValues(model, heldOut.table);
        const loss = path.push(scores) < reached ? judge(scores, heldOut).loss : least;
        if (loss > least * 1.02) reached = path.length;
        least = Math.min(least, loss);
      }
      return path;
    }),
  );
  const outcomes = heldOutcomes(folds);
  return costs
    .slice(0, reached)
    .map((cost, at) => ({ cost, gamma, ...judge(joinArrays(paths.map((path) => path[at])), outcomes) }));
}

export interface RbfState extends Scorer<SupportVectors> {
  readonly cost: number;
}

const rbfSvm = defineLearner({
  kind: "rbf-svm",
  module: import.meta.url,
  summary: "Support vector machine with a Gaussian kernel",
  options: rbfOptions,
  storesRows: true,
  seconds: ({ cost, folds }, { rows, columns }) =>
    folds * rows ** 2 * (columns * 1e-10 + (cost === "auto" ? 5e-8 : 3e-9)),

  fit(options, data, _context, resampling): RbfState {
    refuseLargeTable("svm", data.table, 30_000);
    const scale = 1 / totalVariance(data);
    const gammas =
      typeof options.gamma === "number"
        ? [options.gamma]
        : GAMMAS.slice(0, options.gamma === "auto" ? undefined : 1).map((share) => share * scale);
    const costs = options.cost === "auto" ? COSTS : [options.cost];
    const tolerance = costs.length > 1 ? SEARCH_TOLERANCE : TOLERANCE;
    const folds = foldsForCurve(resampling, options.folds);
    const candidates = gammas.flatMap((gamma) => tryCosts(folds, gamma, costs, tolerance));
    const { cost, gamma, platt } = converged(candidates.sort((a, b) => a.loss - b.loss).at(0));
    const model = converged(withDualSolver(data, gamma, (attempt) => attempt(cost, tolerance)));
    return { model, platt, cost };
  },

  predict: ({ model, platt }, table) => decisionValues(model, table).map((score) => plattRisk(platt, score)),
  toGraph: ({ model, platt }, { columns }) =>
    plattGraph(platt, add(gaussianSumsGraph(model, columns)[0], model.intercept)),
});

const linearSvm = defineLearner({
  kind: "linear-svm",
  module: import.meta.url,
  summary: "Linear support vector machine, with the squared hinge loss",
  options: z.object({
    cost: z.number().positive().default(1).describe("C, the price of a row inside the margin"),
    folds: plattFoldsOption,
  }),
  seconds: ({ folds }, { rows, columns }) => folds * rows * columns * 2e-8,
  fit({ cost, folds }, _data, _context, resampling) {
    const fit = ({ table, labels, weights }: Dataset): LinearModel =>
      fitLogistic(
        { columns: numbersOf(table), labels, weights, loss: "squared-hinge" },
        { l1: 0, l2: 1 / cost },
      );
    return fitScorer(resampling, folds, fit);
  },
  predict: ({ model, platt }, table) => scoresOf(model, table).map((score) => plattRisk(platt, score)),
  toGraph: ({ model, platt }, table) => plattGraph(platt, linearGraph(model, table)),
});

export const svm = defineComposite({
  kind: "svm",
  sklearn: { kernel: "kernel", cost: "C", gamma: "gamma", folds: "cv" },
  module: import.meta.url,
  summary: "Support vector machine, with Platt's curve for risks",
  options: z
    .object({
      kernel: z.enum(["rbf", "linear"]).default("rbf").describe("Only rbf stores training rows"),
      ...rbfOptions.shape,
    })
    .refine(({ kernel, cost }) => kernel === "rbf" || cost !== "auto", {
      path: ["cost"],
      error: "auto needs the rbf kernel",
    }),
  space: { cost: { type: "log", low: 0.1, high: 1000 }, gamma: { type: "log", low: 1e-3, high: 1 } },
  expand: ({ kernel, cost, gamma, folds }) =>
    kernel === "linear" && cost !== "auto" ? linearSvm({ cost, folds }) : rbfSvm({ cost, gamma, folds }),
});
