// Cause-specific Cox regression, with Efron's ties and Breslow's baseline.

import {
  type Dataset,
  defineComposite,
  defineLearner,
  type FitContext,
  linearGraph,
  type NumberColumn,
  numbersOf,
  pipeline,
} from "@islet/core";
import { listOf, quote } from "@islet/core/errors";
import {
  keptColumnsOf,
  type LinearPart,
  meanLinearPart,
  signsOf,
  withOppositeSigns,
} from "@islet/core/fitting";
import { type EventOutcome, eventTimesOf, timesFor } from "@islet/core/outcomes";
import { add, clamp, constant, div, exp, matmul, mul, sub, type Tensor } from "@islet/core/tensor";
import { isNumber, splines } from "@islet/data-prep/steps";
import {
  bounded,
  breslow,
  CENSORED,
  COMPETING,
  type CoxProblem,
  coxProblem,
  EVENT,
  groupBy,
  lassoShare,
  linearScores,
  math,
  meanOf,
  type Penalty,
  quantilesOf,
  range,
  sumOf,
  withCoxSolver,
} from "@islet/numeric";
import { z } from "zod";
import { LEAST_RIDGE, ridgeByEvidence, strengthByFolds } from "./cox-penalty.ts";
import { fitUnpenalised } from "./unpenalised.ts";

const options = z.object({
  penalty: z
    .enum(["ridge", "lasso", "elastic-net", "none"])
    .default("ridge")
    .describe("How coefficients are shrunk"),
  strength: z
    .union([z.literal("auto"), z.number().positive()])
    .default("auto")
    .describe("The penalty's weight beside the log partial likelihood; auto chooses it inside the fit"),
  l1Ratio: z.number().positive().max(1).default(0.5).describe("The lasso's share of an elastic net"),
  folds: z
    .int()
    .min(2)
    .default(5)
    .describe("Inner folds for the strength of a lasso, or of a ridge on a wide table"),
});
type Options = z.output<typeof options>;

interface Cause extends LinearPart {
  /** The baseline hazard in each step. */
  readonly steps: readonly number[];
}

interface CoxState {
  /** The event, and then any competing cause. */
  readonly causes: readonly Cause[];
  /** How many steps have passed by each time, and by each horizon. */
  readonly passed: readonly number[];
  readonly atHorizons: readonly number[];
}

/** With competing causes, their order within a step is not known, so steps are short. */
const COMPETING_STEPS = 40;
/** Far beyond any real log hazard ratio, and far from overflow. */
const MOST_SCORE = 50;
/** ONNX Runtime would drop the addition of a number that is 0 in single precision. */
const LEAST_TOTAL = 1e-30;

const problemOf = (data: Dataset, cause: number): CoxProblem => ({
  ...coxProblem(numbersOf(data.table), eventTimesOf(data), cause),
  signs: signsOf(cause === EVENT ? data : withOppositeSigns(data)),
});

function fitPenalised(
  settings: Options,
  problem: CoxProblem,
  folds: () => [CoxProblem, CoxProblem][],
  exempt: boolean[] | undefined,
): LinearPart {
  const share = lassoShare(settings.penalty, settings.l1Ratio);
  const penaltyOf = (strength: number): Penalty => ({
    l1: strength * share,
    l2: strength * (1 - share),
    exempt,
    leastL2: exempt && new Float64Array(exempt.length).fill(Math.min(strength * (1 - share), LEAST_RIDGE)),
  });
  return withCoxSolver(problem, ({ solve, largestL1, hessian }) => {
    const fitAt = (strength: number): LinearPart => ({
      ...solve(penaltyOf(strength), hessian ? 1e-11 : undefined),
      strength,
    });
    if (settings.strength !== "auto") return fitAt(settings.strength);
    if (share === 0 && hessian && !exempt)
      return fitAt(ridgeByEvidence(solve(penaltyOf(1), 1e-4), 1, hessian()));
    const strongest = share > 0 ? largestL1 / share : 20 * problem.times.length;
    return fitAt(strengthByFolds(folds(), strongest, penaltyOf));
  });
}

function noteHeldBack(held: readonly NumberColumn[], cause: number, { onNotice }: FitContext): void {
  for (const [source, terms] of groupBy(held, (column) => column.source)) {
    const names = terms.map(({ name }) => quote(name));
    onNotice(
      `In at least one fit, ${listOf(names, 5)} parted those with ${cause === EVENT ? "the outcome" : "the competing event"} from the rest, and a slight ridge kept that hazard ratio finite. To do without, merge or fill in the rare values, or use \`drop\` ${quote(source)}.`,
    );
  }
}

/** Where each step ends. */
function stepEnds({ times, causes, horizons, origin }: EventOutcome): number[] {
  const wanted = timesFor({ horizons, origin });
  if (!causes.includes(COMPETING)) return wanted;
  const ended = times.filter(
    (time, row) => causes[row] !== CENSORED && time > (origin ?? -1) && time < horizons[horizons.length - 1],
  );
  const cuts = quantilesOf(
    ended,
    Array.from(range(COMPETING_STEPS), (at) => (at + 0.5) / COMPETING_STEPS),
  );
  // Rounded, since each could be one patient's time.
  const rounded = cuts
    .map((time) => (origin ?? 0) + Number((time - (origin ?? 0)).toPrecision(2)))
    .filter((time) => time < wanted[wanted.length - 1]);
  return [...new Set([...wanted, ...rounded])].sort((a, b) => a - b);
}

/** The incidence at the end of each step, for each cause's hazard ratio. */
function incidences(
  [event, competing]: readonly Cause[],
  ratio: number,
  otherRatio: number,
  out: Float64Array,
): Float64Array {
  for (let step = 0, free = 1, incidence = 0; step < out.length; step++) {
    const hazard = ratio * event.steps[step];
    const total = hazard + (competing ? otherRatio * competing.steps[step] : 0) + LEAST_TOTAL;
    const ending = -free * math.expm1(-total);
    incidence += (ending * hazard) / total;
    free -= ending;
    out[step] = incidence;
  }
  return out;
}

/** Cumulative hazards are averaged as logarithms, so a patient's is the mean of theirs on that scale (Marshall and others, 2009). */
function meanCause(causes: readonly Cause[]): Cause {
  const cumulative = causes[0].steps.map((_, last) =>
    math.exp(meanOf(causes.map(({ steps }) => math.log(sumOf(steps.slice(0, last + 1)))))),
  );
  return {
    ...meanLinearPart(causes),
    steps: cumulative.map((total, at) => Math.max(0, total - (cumulative[at - 1] ?? 0))),
  };
}

const coxRegression = defineLearner({
  kind: "cox-regression",
  module: import.meta.url,
  monotone: true,
  summary: "Cox regression on the columns as they are",
  options,
  outcomes: ["event"],
  // Efron's correction counts tied rows.
  countsRows: true,
  seconds: (_options, { rows, columns }) => rows * columns * (1e-7 + Math.min(columns, 600) * 2e-9),

  fit(settings, data, context, resampling): CoxState {
    const followUp = eventTimesOf(data);
    const ends = stepEnds(followUp);
    const columns = data.table.columns.filter(isNumber);
    const causes = (followUp.causes.includes(COMPETING) ? [EVENT, COMPETING] : [EVENT]).map((cause) => {
      const problem = problemOf(data, cause);
      const folds = (): [CoxProblem, CoxProblem][] =>
        resampling
          .folds(settings.folds)
          .map(({ training, heldOut }) => [problemOf(training, cause), problemOf(heldOut, cause)]);
      const model =
        settings.penalty === "none"
          ? withCoxSolver(problem, (solver) => fitUnpenalised(solver, columns))
          : fitPenalised(settings, problem, folds, keptColumnsOf(data));
      noteHeldBack(
        columns.filter((_, at) => model.heldBack?.[at]),
        cause,
        context,
      );
      const cumulative = breslow(problem, model, ends, followUp.origin);
      return { ...model, steps: cumulative.map((total, at) => total - (cumulative[at - 1] ?? 0)) };
    });
    const positions = (times: readonly number[]): number[] => times.map((time) => ends.indexOf(time));
    return {
      causes,
      passed: positions(timesFor(followUp)),
      atHorizons: positions(followUp.horizons),
    };
  },

  form({ causes, atHorizons }, inputs) {
    const baseline = incidences(causes, 1, 1, new Float64Array(causes[0].steps.length));
    return { ...inputs, linear: { ...causes[0], baseline: atHorizons.map((step) => baseline[step]) } };
  },

  pool: (states) => ({
    ...states[0],
    causes: states[0].causes.map((_, cause) => meanCause(states.map(({ causes }) => causes[cause]))),
  }),

  predict({ causes, passed }, table) {
    const { rows } = table;
    const [ratios, others = ratios] = causes.map((cause) =>
      linearScores(cause, numbersOf(table), rows).map((score) =>
        math.exp(bounded(score, -MOST_SCORE, MOST_SCORE)),
      ),
    );
    const [risks, curve] = [new Float64Array(passed.length * rows), new Float64Array(causes[0].steps.length)];
    for (let row = 0; row < rows; row++) {
      incidences(causes, ratios[row], others[row], curve);
      for (let time = 0; time < passed.length; time++) risks[time * rows + row] = curve[passed[time]];
    }
    return risks;
  },

  toGraph({ causes, passed }, table) {
    const count = causes[0].steps.length;
    const [hazard, ...others] = causes.map((cause) =>
      mul(
        exp(clamp(linearGraph(cause, table), -MOST_SCORE, MOST_SCORE)),
        constant(cause.steps, [1, count], "float64"),
      ),
    );
    /** Adds up the steps to each of these. */
    const upTo = (lasts: readonly number[]): Tensor =>
      constant(
        Array.from(range(count), (step) => lasts.map((last) => Number(step <= last))).flat(),
        [count, lasts.length],
        "float64",
      );
    const total = others.reduce(add, add(hazard, LEAST_TOTAL));
    const free = exp(sub(0, matmul(total, upTo(Array.from(range(count), (step) => step - 1)))));
    return matmul(mul(mul(free, sub(1, exp(sub(0, total)))), div(hazard, total)), upTo(passed));
  },
});

export const cox = defineComposite({
  kind: "cox",
  module: import.meta.url,
  summary: "Cox regression for each cause, with its penalty chosen inside the fit",
  outcomes: ["event"],
  options: z.object({
    ...options.shape,
    knots: z.int().min(3).max(12).optional().describe("Gives each measurement a spline with so many knots"),
  }),
  space: { penalty: { choices: ["ridge", "lasso"] }, knots: { type: "integer", low: 3, high: 5 } },
  expand: ({ knots, ...settings }) =>
    knots ? pipeline([splines({ knots })], coxRegression(settings)) : coxRegression(settings),
});
