// Fits either regression, and chooses its penalty.

import { type Dataset, type FitContext, numbersOf, takeRows } from "@islet/core";
import { listOf, quote } from "@islet/core/errors";
import { keptColumnsOf, type LinearPart, signsOf } from "@islet/core/fitting";
import { levelsOf } from "@islet/core/outcomes";
import type { Fold } from "@islet/core/resampling";
import { isNumber } from "@islet/data-prep/steps";
import {
  addPathLosses,
  bounded,
  converged,
  extentOf,
  indexOfMinimum,
  joinArrays,
  type LinearModel,
  lassoShare,
  linearScores,
  math,
  momentsOf,
  newtonSolver,
  type Penalty,
  RISK_FLOOR,
  range,
  ridgesByEvidence,
  sumOf,
  variesOver,
} from "@islet/numeric";
import { z } from "zod";
import type { Family } from "./likelihood.ts";

export const penaltyOptions = z.object({
  penalty: z
    .enum(["ridge", "lasso", "elastic-net", "none"])
    .default("ridge")
    .describe("How coefficients are shrunk"),
  strength: z
    .union([z.literal("auto"), z.number().positive()])
    .default("auto")
    .describe("The penalty's weight beside the summed log loss; auto chooses it inside the fit"),
  l1Ratio: z.number().positive().max(1).default(0.5).describe("The lasso's share of an elastic net"),
  folds: z.int().min(2).default(5).describe("Inner folds for a lasso's strength, or a wide table's ridge"),
});
type Options = z.output<typeof penaltyOptions>;

/** As for logistic regression: a normal prior that allows odds ratios of 15. */
const LEAST_RIDGE = 0.5;
const PATIENCE = { setbacks: 2, margin: 1.01 };
const PATH_STEPS = 14;

/** A solver whose penalties have one entry for each column, and whose solutions have a sum for each level but the first. */
interface LevelSolver {
  readonly largestL1: number;
  attempt(penalty: Penalty, tolerance?: number): LinearModel[] | undefined;
  /** The ridge under which the data are likeliest. A wide table has none. */
  likeliestRidge(penaltyOf: (strength: number) => Penalty): number | undefined;
}

/** From so many rows, a fit to an eighth of them starts a table off, and saves it most of its steps. */
const MANY_ROWS = 20_000;

function roughFit(family: Family, data: Dataset, { l1, l2 }: Penalty): LinearModel[] | undefined {
  if (data.table.rows < MANY_ROWS) return undefined;
  const rows = Math.floor(data.table.rows / 8);
  const share = rows / data.table.rows;
  const some = takeRows(
    data,
    range(rows).map((at) => at / share),
  );
  // Some ridge, since a rare column may separate the levels in these rows alone.
  const ridge = Math.max(l2 * share, sumOf(some.weights) / rows);
  return withSolver(family, some, ({ attempt }) => attempt({ l1: l1 * share, l2: ridge }, 1e-4));
}

function withSolver<Result>(family: Family, data: Dataset, use: (solver: LevelSolver) => Result): Result {
  const { level, names } = levelsOf(data);
  const { weights } = data;
  const columns = numbersOf(data.table);
  const all = names.map(() => 0);
  for (let row = 0; row < level.length; row++) all[level[row]] += weights[row];
  // One level alone leaves nothing to fit, so it gets a neighbour that has next to no weight.
  if (all.filter(Boolean).length < 2) all[all[0] > 0 ? 1 : 0] = Number.NaN;
  const seen = all.map((total) => total !== 0);
  const totals = all.filter((total) => total !== 0);
  const widened = (sums: LinearModel[]): LinearModel[] =>
    seen.every(Boolean) ? sums : family.widened(sums, seen, level.length);
  if (totals.some(Number.isNaN)) {
    const intercept = (Number.isNaN(totals[0]) ? 1 : -1) * math.log(2 * level.length);
    const sums = widened([{ intercept, coefficients: new Float64Array(columns.length) }]);
    return use({ largestL1: 1, attempt: () => sums, likeliestRidge: () => LEAST_RIDGE });
  }
  const places = seen.map((_, at) => Math.max(0, seen.slice(0, at + 1).filter(Boolean).length - 1));
  const sample = {
    columns,
    weights,
    totals,
    level: seen.every(Boolean) ? level : level.map((own) => places[own]),
  };
  // The solver counts from the second parameter.
  const layout = [...family.layout(totals.length, columns.length)].slice(1);
  const spread = (penalty: Penalty): Penalty => ({
    ...penalty,
    exempt: layout.map((column) => column < 0 || Boolean(penalty.exempt?.[column])),
    leastL2: penalty.leastL2 && Float64Array.from(layout, (column) => penalty.leastL2?.[column] ?? 0),
  });
  const signs = signsOf(data);
  // As for logistic regression, many parameters are solved for with no Hessian.
  const isWide = layout.length >= bounded(level.length / 4, 150, 600);
  return family.withLikelihood(sample, isWide, ({ design, loss, sumsOf, pointOf }) => {
    const solver = newtonSolver({
      design,
      loss,
      intercept: 0,
      start(penalty) {
        const sums = seen.every(Boolean) ? roughFit(family, data, penalty) : undefined;
        const point = sums && pointOf(sums);
        return point && { intercept: point[0], coefficients: point.subarray(1) };
      },
      signs: signs && layout.map((column) => signs[column] ?? 0),
    });
    return use({
      largestL1: solver.largestL1,
      attempt(penalty, tolerance = isWide && penalty.l2 > 0 ? 1e-6 : isWide ? 1e-8 : 1e-10) {
        const found = solver.attempt(spread(penalty), tolerance);
        return found && widened(sumsOf(joinArrays([Float64Array.of(found.intercept), found.coefficients])));
      },
      likeliestRidge(penaltyOf) {
        const { hessian } = solver;
        if (!hessian) return undefined;
        const { exempt, leastL2 } = spread(penaltyOf(1));
        const shrunk = [...layout.keys()].filter((at) => !exempt?.[at]);
        const options = { rounds: 10, pooling: 0, bounds: [LEAST_RIDGE, 1e6] } as const;
        const from = (ridge: number): number => {
          const first = solver.solve(spread(penaltyOf(ridge)), 1e-4);
          const ridges = Float64Array.from(layout, (_, at) => (exempt?.[at] ? (leastL2?.[at] ?? 0) : ridge));
          const groups = [{ columns: shrunk, family: 0 }];
          return ridgesByEvidence(first, ridges, hessian(), groups, options)[shrunk[0]] ?? LEAST_RIDGE;
        };
        // The quadratic round a fit that overfits is a poor guide, so a small table gets a second look.
        const rough = from(1);
        return level.length < 50 * layout.length ? from(rough) : rough;
      },
    });
  });
}

function penalties({ penalty, l1Ratio }: Options, data: Dataset): (strength: number) => Penalty {
  const [share, exempt] = [lassoShare(penalty, l1Ratio), keptColumnsOf(data)];
  return (strength) => ({
    l1: strength * share,
    l2: strength * (1 - share),
    exempt,
    // A column that is always kept could separate the levels.
    leastL2: exempt && Float64Array.from(exempt, (isKept) => (isKept ? Math.min(strength, 0.01) : 0)),
  });
}

function heldOutLoss(family: Family, sums: readonly LinearModel[], data: Dataset): number {
  const [{ rows }, { level }] = [data.table, levelsOf(data)];
  const risks = family.risks(sums, numbersOf(data.table), rows);
  return -sumOf(
    data.weights.map(
      (weight, row) => weight * math.log(Math.max(RISK_FLOOR, risks[level[row] * rows + row])),
    ),
  );
}

function strengthByFolds(family: Family, options: Options, path: number[], folds: readonly Fold[]): number {
  if (folds.length === 0) return 1;
  const losses = path.map(() => 0);
  for (const { training, heldOut } of folds)
    withSolver(family, training, ({ attempt }) =>
      addPathLosses(losses, PATIENCE, (step) => {
        const sums = attempt(penalties(options, training)(path[step]), 1e-4);
        return sums ? heldOutLoss(family, sums, heldOut) : Infinity;
      }),
    );
  return path[indexOfMinimum(losses)];
}

/** Maximum likelihood. A column whose estimate would be infinite gets a slight ridge, as in a Cox model. */
function fitUnpenalised({ attempt }: LevelSolver, data: Dataset, { onNotice }: FitContext): LinearPart[] {
  const columns = data.table.columns.filter(isNumber);
  const faint = attempt({ l1: 0, l2: 1e-3 }, 1e-6);
  const free = faint && attempt({ l1: 0, l2: 0 });
  // Taking away a faint ridge moves no patient's log odds by much, unless the levels are separated.
  const changes = free?.map(({ intercept, coefficients }, at) => ({
    intercept: intercept - (faint?.[at].intercept ?? 0),
    coefficients: coefficients.map((value, column) => value - (faint?.[at].coefficients[column] ?? 0)),
  }));
  const extents = columns.map(({ values }) => extentOf(values));
  const moved = extents.map(([least, greatest], column) =>
    (changes ?? []).some(({ coefficients }) => Math.abs(coefficients[column]) * (greatest - least) > 0.5),
  );
  const runsAway = (change: LinearModel): boolean =>
    linearScores(change, numbersOf(data.table), data.table.rows).some((score) => Math.abs(score) > 1.5);
  if (free && !(moved.includes(true) && changes?.some(runsAway)))
    return free.map((sum) => ({ ...sum, strength: 0 }));

  const heldBack = moved.map((hasMoved) => hasMoved || !free);
  const held = columns.filter((_, at) => heldBack[at]);
  // A category's other indicators get the ridge too, or they would take up the effect.
  const leastL2 = Float64Array.from(columns, ({ values, source, discrete }, at) => {
    if (!heldBack[at] && !(discrete && held.some((other) => other.source === source))) return 1e-3;
    const [least, greatest] = extents[at];
    return LEAST_RIDGE * (variesOver(values, 2) ? momentsOf(values).variance : (greatest - least) ** 2);
  });
  const names = held.map(({ name }) => quote(name));
  onNotice(
    `In at least one fit of a regression, ${listOf(names, 5)} parted some levels of the outcome from the rest, and a slight ridge kept those odds ratios finite. To do without, merge the rare values or levels, or use \`drop\`.`,
  );
  return converged(attempt({ l1: 0, l2: 0, leastL2 })).map((sum) => ({ ...sum, strength: 0, heldBack }));
}

/** One sum for each level but the first. */
export function fitSums(
  family: Family,
  options: Options,
  data: Dataset,
  context: FitContext,
  folds: () => Fold[],
): LinearPart[] {
  return withSolver(family, data, (solver) => {
    if (options.penalty === "none") return fitUnpenalised(solver, data, context);
    const [share, penaltyOf] = [lassoShare(options.penalty, options.l1Ratio), penalties(options, data)];
    function chosen(): number {
      const likeliest = share === 0 ? solver.likeliestRidge(penaltyOf) : undefined;
      if (likeliest !== undefined) return likeliest;
      const [strongest, factor] = share > 0 ? [solver.largestL1 / share, 1.8] : [3 * sumOf(data.weights), 3];
      const path = Array.from(range(PATH_STEPS), (step) => strongest / math.pow(factor, step));
      return Math.max(share > 0 ? 1e-3 : LEAST_RIDGE, strengthByFolds(family, options, path, folds()));
    }
    const strength = options.strength === "auto" ? chosen() : options.strength;
    return converged(solver.attempt(penaltyOf(strength))).map((sum) => ({ ...sum, strength }));
  });
}
