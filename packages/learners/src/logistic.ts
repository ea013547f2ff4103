import { type Dataset, defineLearner, type FitContext, numbersOf } from "@islet/core";
import { keptColumnsOf, type LinearPart, meanLinearPart, signsOf } from "@islet/core/fitting";
import type { Fold } from "@islet/core/resampling";
import {
  addPathLosses,
  fitFirthWithSigns,
  indexOfMinimum,
  type LogisticProblem,
  lassoShare,
  math,
  type Penalty,
  type Solver,
  summedLogitLoss,
  sumOf,
  withLogisticSolver,
} from "@islet/numeric";
import { z } from "zod";
import { linearRisks, scoresOf } from "./linear.ts";
import { classifiesAll, LEAST_STRENGTH, leastRidges, runsAway } from "./separation.ts";

export const logisticOptions = z.object({
  penalty: z
    .enum(["ridge", "lasso", "elastic-net", "none"])
    .default("ridge")
    .describe("How coefficients are shrunk"),
  strength: z
    .union([z.literal("auto"), z.number().positive()])
    .default("auto")
    .describe("The penalty's weight beside the summed loss; auto chooses it on inner folds"),
  l1Ratio: z.number().positive().max(1).default(0.5).describe("The lasso's share of an elastic net"),
  folds: z.int().min(2).default(5).describe("Inner folds for choosing the strength"),
});
type Options = z.output<typeof logisticOptions>;

const PATIENCE = { setbacks: 3, margin: 1.02 };
const PATH_TOLERANCE = 1e-4;
const STEPS_PER_DECADE = { ridge: 2, sparse: 4 };
const DECADES = { ridge: 7, sparse: 4 };

function penaltyOf(options: Options, strength: number, limits: Pick<Penalty, "leastL2" | "exempt">): Penalty {
  const share = lassoShare(options.penalty, options.l1Ratio);
  return { ...limits, l1: strength * share, l2: strength * (1 - share) };
}

function limitsOf(data: Dataset): Pick<Penalty, "leastL2" | "exempt"> {
  return { leastL2: leastRidges(data), exempt: keptColumnsOf(data) };
}

function problemOf(data: Dataset): LogisticProblem {
  return { columns: numbersOf(data.table), labels: data.labels, weights: data.weights, signs: signsOf(data) };
}

/** Strengths from one that leaves next to nothing of the coefficients down to next to no penalty. */
function strengthPath(options: Options, data: Dataset, largestL1: number): number[] {
  const share = lassoShare(options.penalty, options.l1Ratio);
  const family = share > 0 ? "sparse" : "ridge";
  const strongest =
    share > 0 ? largestL1 / share : math.pow(10, Math.round(math.log10(sumOf(data.weights)) + 0.5));
  const length = DECADES[family] * STEPS_PER_DECADE[family] + 1;
  return Array.from({ length }, (_, step) => strongest * math.pow(10, -step / STEPS_PER_DECADE[family]));
}

/** The strength with the least held-out log loss, of those at which every fold converges. */
function chooseStrength(options: Options, path: readonly number[], folds: readonly Fold[]): number {
  if (folds.length === 0) return 1;
  const losses = path.map(() => 0);
  for (const { training, heldOut } of folds) {
    const limits = limitsOf(training);
    withLogisticSolver(problemOf(training), ({ attempt }) =>
      addPathLosses(losses, PATIENCE, (step) => {
        const model = attempt(penaltyOf(options, path[step], limits), PATH_TOLERANCE);
        return model ? summedLogitLoss(heldOut, scoresOf(model, heldOut.table)) : Infinity;
      }),
    );
  }
  return path[indexOfMinimum(losses)];
}

/** Firth's method needs the products of all pairs of columns, and their inverse, at every step. */
const MOST_FIRTH_COLUMNS = 1000;

/** Maximum likelihood or, where that has no finite answer, Firth's estimate. */
function fitUnpenalised({ attempt, solve }: Solver, rows: Dataset, { onNotice }: FitContext): LinearPart {
  const [faint, free] = [1e-3, 0].map((l2) => attempt({ l1: 0, l2 }));
  if (faint && free && !leastRidges(rows) && !runsAway(faint, free, rows) && !classifiesAll(free, rows))
    return { ...free, strength: 0 };
  if (rows.table.columns.length > MOST_FIRTH_COLUMNS) {
    onNotice("So many columns separate the outcomes that logistic regression needed a ridge penalty.");
    return { ...solve({ l1: 0, l2: LEAST_STRENGTH }), strength: LEAST_STRENGTH };
  }
  const { intercept, coefficients } = fitFirthWithSigns(problemOf(rows));
  return { intercept, coefficients, strength: 0, firth: true };
}

function fitChosen(options: Options, { solve, largestL1 }: Solver, rows: Dataset, folds: Fold[]): LinearPart {
  const strength = chooseStrength(options, strengthPath(options, rows, largestL1), folds);
  const limits = limitsOf(rows);
  const model = solve(penaltyOf(options, strength, limits));
  if (strength >= LEAST_STRENGTH || !classifiesAll(model, rows)) return { ...model, strength };
  return { ...solve(penaltyOf(options, LEAST_STRENGTH, limits)), strength: LEAST_STRENGTH };
}

export const logistic = defineLearner({
  kind: "logistic",
  sklearn: { penalty: "penalty", strength: "1 / C", l1Ratio: "l1_ratio", folds: "cv" },
  module: import.meta.url,
  monotone: true,
  summary: "Logistic regression, with its penalty chosen inside the fit",
  options: logisticOptions,
  space: { penalty: { choices: ["ridge", "lasso"] }, strength: { type: "log", low: 1e-3, high: 100 } },

  seconds: ({ penalty, strength }, { rows, columns }) =>
    (penalty !== "none" && strength === "auto" ? 10 : 1) *
    rows *
    columns *
    (1e-8 + Math.min(columns, 600) * 2e-10),

  fit(options, rows, context, resampling): LinearPart {
    const { penalty, strength } = options;
    return withLogisticSolver(problemOf(rows), (solver) => {
      if (penalty === "none") return fitUnpenalised(solver, rows, context);
      if (strength === "auto") return fitChosen(options, solver, rows, resampling.folds(options.folds));
      return { ...solver.solve(penaltyOf(options, strength, { exempt: keptColumnsOf(rows) })), strength };
    });
  },

  form: (linear: LinearPart, inputs) => ({ ...inputs, linear }),
  pool: meanLinearPart,
  ...linearRisks,
});
