// Cause-specific Cox regression, with Efron's ties and Breslow's baseline; and Fine and Gray's, which differs only in its risk sets.

import {
  type Dataset,
  defineComposite,
  defineLearner,
  type FitContext,
  type LearnerSpec,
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
import { eventTimesOf, type HazardCurve, timesFor } from "@islet/core/outcomes";
import {
  add,
  cast,
  clamp,
  concat,
  constant,
  div,
  exp,
  matmul,
  mul,
  sub,
  type Tensor,
} from "@islet/core/tensor";
import { isNumber, splines } from "@islet/data-prep/steps";
import {
  bounded,
  breslow,
  COMPETING,
  type CoxProblem,
  coxProblem,
  EVENT,
  expEach,
  fineGrayProblem,
  groupBy,
  incidences,
  LEAST_TOTAL,
  lassoShare,
  linearScores,
  math,
  meanOf,
  type Penalty,
  range,
  risesOf,
  risksOfHazards,
  sumOf,
  withCoxSolver,
} from "@islet/numeric";
import { z } from "zod";
import { baselineTimes, endOfFollowUp, eventsOf } from "./baseline-times.ts";
import { betweenStated, byPeriod, inProportion, type Period, periodEnds } from "./competing-periods.ts";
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
const regressionOptions = z.object({
  ...options.shape,
  subdistribution: z
    .boolean()
    .default(false)
    .describe("Fits Fine and Gray's model, in place of one for each cause"),
});
type Options = z.output<typeof regressionOptions>;

interface Cause extends LinearPart {
  /** The baseline hazard in each step. */
  readonly steps: readonly number[];
  /** The same over all follow-up, for other horizons. */
  readonly curve: HazardCurve;
}

interface CoxState {
  /** The event, and then any competing cause. */
  readonly causes: readonly Cause[];
  /** How many steps have passed by each time, and by each horizon. */
  readonly passed: readonly number[];
  readonly atHorizons: readonly number[];
  readonly until: number;
  readonly subdistribution: boolean;
  /** With competing causes. */
  readonly periods: readonly Period[];
}

/** Far beyond any real log hazard ratio, and far from overflow. */
const MOST_SCORE = 50;

const problemOf = (data: Dataset, cause: number, { subdistribution }: Options): CoxProblem => ({
  ...(subdistribution
    ? fineGrayProblem(numbersOf(data.table), eventTimesOf(data))
    : coxProblem(numbersOf(data.table), eventTimesOf(data), cause)),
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
      `In at least one fit of a proportional hazards model, ${listOf(names, 5)} parted those with ${cause === EVENT ? "the outcome" : "the competing event"} from the rest, and a slight ridge kept that hazard ratio finite. To do without, merge or fill in the rare values, or use \`drop\` ${quote(source)}.`,
    );
  }
}

const stepsOf = ({ causes, periods }: CoxState): readonly (readonly number[])[] =>
  inProportion(
    causes.map(({ steps }) => steps),
    periods,
  );

/** Cumulative hazards are averaged as logarithms, so a patient's is the mean of theirs on that scale (Marshall and others, 2009). */
function meanCause(causes: readonly Cause[]): Cause {
  const meanAt = (hazardOf: (cause: Cause) => number): number =>
    math.exp(meanOf(causes.map((cause) => math.log(hazardOf(cause)))));
  const [{ steps, curve }] = causes;
  return {
    ...meanLinearPart(causes),
    steps: risesOf(steps.map((_, last) => meanAt((cause) => sumOf(cause.steps.slice(0, last + 1))))),
    curve: { ...curve, hazards: curve.hazards.map((_, at) => meanAt((cause) => cause.curve.hazards[at])) },
  };
}

const coxRegression = defineLearner({
  kind: "cox-regression",
  module: import.meta.url,
  monotone: true,
  summary: "Cox regression on the columns as they are",
  options: regressionOptions,
  outcomes: ["event"],
  // Efron's correction counts tied rows.
  countsRows: true,
  seconds: (_options, { rows, columns }) => rows * columns * (1e-7 + Math.min(columns, 600) * 2e-9),

  fit(settings, data, context, resampling): CoxState {
    const followUp = eventTimesOf(data);
    const { horizons, origin } = followUp;
    const competes = !settings.subdistribution && followUp.causes.includes(COMPETING);

    const kinds = competes ? [EVENT, COMPETING] : [EVENT];
    const problems = kinds.map((cause) => problemOf(data, cause, settings));
    const until = endOfFollowUp(problems[0], data, horizons[horizons.length - 1], origin);
    const events = problems.map((problem) => eventsOf(problem, data, until, origin));
    const periods = competes ? periodEnds(data, events) : [];
    const ends = [...new Set([...timesFor(followUp), ...periods])].sort((a, b) => a - b);
    const columns = data.table.columns.filter(isNumber);
    const causes = kinds.map((cause, place) => {
      const problem = problems[place];
      const folds = (): [CoxProblem, CoxProblem][] =>
        resampling
          .folds(settings.folds)
          .map(({ training, heldOut }) => [
            problemOf(training, cause, settings),
            problemOf(heldOut, cause, settings),
          ]);
      const model =
        settings.penalty === "none"
          ? withCoxSolver(problem, (solver) => fitUnpenalised(solver, columns))
          : fitPenalised(settings, problem, folds, keptColumnsOf(data));
      noteHeldBack(
        columns.filter((_, at) => model.heldBack?.[at]),
        cause,
        context,
      );
      const stated = baselineTimes(events[place], [...new Set([...timesFor(followUp), until])]);
      const times = [...new Set([...ends, ...stated.times])].sort((a, b) => a - b);
      const cumulative = new Map(
        breslow(problem, model, times, origin).map((total, at) => [times[at], total]),
      );
      const [atEnds, hazards] = [ends, stated.times].map((some) =>
        some.map((time) => cumulative.get(time) ?? 0),
      );
      const shown =
        competes && !stated.stepped
          ? betweenStated(cumulative, [...stated.times, ...timesFor(followUp)], ends, origin)
          : atEnds;
      return { ...model, steps: risesOf(shown), curve: { ...stated, hazards } };
    });
    const positions = (times: readonly number[]): number[] => times.map((time) => ends.indexOf(time));
    return {
      causes,
      passed: positions(timesFor(followUp)),
      atHorizons: positions(horizons),
      until,
      subdistribution: settings.subdistribution,
      periods: periods.map((end) => ({ end, steps: ends.indexOf(end) + 1 })),
    };
  },

  form(state, inputs) {
    const { causes, atHorizons, subdistribution, periods } = state;
    const curve = incidences(stepsOf(state), 1, 1);
    const [event, other] = causes.map(({ steps }) => byPeriod(steps, periods).map((own) => sumOf(own)));
    const competing = other && {
      linear: { ...causes[1], isCompeting: true },
      periods: periods.map(({ end }, at) => ({ end, event: event[at], competing: other[at] })),
    };
    const baseline = atHorizons.map((step) => curve[step]);
    return { ...inputs, linear: { ...causes[0], baseline, subdistribution, competing } };
  },

  pool: (states) => ({
    ...states[0],
    causes: states[0].causes.map((_, cause) => meanCause(states.map(({ causes }) => causes[cause]))),
  }),

  predict(state, table) {
    const { causes, passed } = state;
    const { rows } = table;
    const [ratios, others = ratios] = causes.map((cause) => {
      const scores = linearScores(cause, numbersOf(table), rows);
      for (let row = 0; row < rows; row++) scores[row] = bounded(scores[row], -MOST_SCORE, MOST_SCORE);
      return expEach(scores);
    });
    const [risks, curve] = [new Float64Array(passed.length * rows), new Float64Array(causes[0].steps.length)];
    const steps = stepsOf(state);
    if (causes.length === 1) {
      for (const [time, step] of passed.entries())
        risksOfHazards(
          ratios,
          sumOf(steps[0].slice(0, step + 1)),
          risks.subarray(time * rows, (time + 1) * rows),
        );
      return risks;
    }
    for (let row = 0; row < rows; row++) {
      incidences(steps, ratios[row], others[row], curve);
      for (let time = 0; time < passed.length; time++) risks[time * rows + row] = curve[passed[time]];
    }
    return risks;
  },

  toGraph(state, table) {
    const { causes, passed, until } = state;
    const count = causes[0].steps.length;
    const ratios = causes.map((cause) => exp(clamp(linearGraph(cause, table), -MOST_SCORE, MOST_SCORE)));
    const [hazard, ...others] = stepsOf(state).map((steps, at) =>
      mul(ratios[at], constant(steps, [1, count], "float64")),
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
    const risks = matmul(mul(mul(free, sub(1, exp(sub(0, total)))), div(hazard, total)), upTo(passed));
    table.onHazards?.({
      risks,
      ratios: cast(concat(ratios, 1), "float32"),
      baseline: { until, causes: causes.map(({ curve }) => curve) },
    });
    return risks;
  },
});

const withKnots = z.object({
  ...options.shape,
  knots: z.int().min(3).max(12).optional().describe("Gives each measurement a spline with so many knots"),
});
const space = {
  penalty: { choices: ["ridge", "lasso"] },
  knots: { type: "integer", low: 3, high: 5 },
} as const;
const curved = (learner: LearnerSpec, knots?: number): LearnerSpec =>
  knots ? pipeline([splines({ knots })], learner) : learner;

export const cox = defineComposite({
  kind: "cox",
  module: import.meta.url,
  summary: "Cox regression for each cause, with its penalty chosen inside the fit",
  outcomes: ["event"],
  options: withKnots,
  space,
  expand: ({ knots, ...settings }) => curved(coxRegression(settings), knots),
});

export const fineGray = defineComposite({
  kind: "fine-gray",
  module: import.meta.url,
  summary: "Fine and Gray's regression of the cumulative incidence, with its penalty chosen inside the fit",
  outcomes: ["event"],
  options: withKnots,
  space,
  expand: ({ knots, ...settings }) => curved(coxRegression({ ...settings, subdistribution: true }), knots),
});
