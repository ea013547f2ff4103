// Section 3 of "Hybrid Random Feature Selection and Recurrent Neural Network for Diabetes Prediction".

import { checkOptions } from "@islet/core/specs";
import { createRandom, DEFAULT_SEED, logistic, math, type Random, randomNormal } from "@islet/numeric";
import { LIMITS } from "@islet/tables";
import jStat from "jstat";
import { z } from "zod";

const simulationOptions = z.strictObject({
  rows: z.int().min(1).max(LIMITS.rows).default(500),
  prevalence: z.number().gt(0).lt(1).default(0.25),
  /** In place of `diabetes`: `years` of follow-up, and a `status` of diabetes, died or censored. */
  followUp: z.boolean().default(false),
  seed: z.int().default(DEFAULT_SEED),
});
export type SimulationOptions = z.input<typeof simulationOptions>;

type Quantile = (share: number) => number;

type Range = readonly [low: number, high: number];

function truncated(family: "normal" | "lognormal" | "gamma", a: number, b: number, range: Range): Quantile {
  let ends: number[] | undefined;
  return (share) => {
    ends ??= range.map((bound) => jStat[family].cdf(bound, a, b));
    return jStat[family].inv(ends[0] + share * (ends[1] - ends[0]), a, b);
  };
}

/** Poisson's cumulative chances for a mean of 2.5, less their common factor. */
const PREGNANCIES = [1];
for (let count = 1, term = 1; count < 16; count++) {
  term *= 2.5 / count;
  PREGNANCIES.push(PREGNANCIES[count - 1] + term);
}
const pregnancies: Quantile = (share) =>
  PREGNANCIES.findIndex((reached) => reached >= share * PREGNANCIES[15]);
const geneticScore: Quantile = (share) => 2.5 * jStat.beta.inv(share, 2, 5);
const NO_INSULIN = 0.3;
const insulin: Quantile = (share) =>
  share <= NO_INSULIN ? 0 : jStat.gamma.inv((share - NO_INSULIN) / (1 - NO_INSULIN), 2, 50);

const VARIABLES = [
  { name: "glucose", effect: 0.04, decimals: 0, quantile: truncated("lognormal", 4.8, 0.2, [70, 200]) },
  { name: "bmi", effect: 0.06, decimals: 1, quantile: truncated("normal", 30, 6, [15, 50]) },
  { name: "age", effect: 0.02, decimals: 0, quantile: truncated("normal", 33, 12, [21, 81]) },
  { name: "blood_pressure", effect: 0, decimals: 0, quantile: truncated("normal", 70, 12, [40, 110]) },
  { name: "insulin", effect: 0, decimals: 0, quantile: insulin },
  { name: "skin_thickness", effect: 0, decimals: 0, quantile: truncated("gamma", 3, 10, [10, 60]) },
  { name: "genetic_score", effect: 0.03, decimals: 3, quantile: geneticScore },
  { name: "pregnancies", effect: 0, decimals: 0, quantile: pregnancies },
] as const satisfies readonly { name: string; effect: number; decimals: number; quantile: Quantile }[];

export type SimulatedPatient = Record<(typeof VARIABLES)[number]["name"] | "diabetes", number> & {
  years?: number;
  status?: string;
};

const CORRELATIONS = [
  [1.0, 0.3, 0.1, 0.2, 0.4, 0.1, 0.2, 0.0],
  [0.3, 1.0, 0.2, 0.3, 0.1, 0.3, 0.1, 0.0],
  [0.1, 0.2, 1.0, 0.2, 0.0, 0.1, 0.2, 0.1],
  [0.2, 0.3, 0.2, 1.0, 0.1, 0.2, 0.0, 0.0],
  [0.4, 0.1, 0.0, 0.1, 1.0, 0.1, 0.0, 0.0],
  [0.1, 0.3, 0.1, 0.2, 0.1, 1.0, 0.0, 0.0],
  [0.2, 0.1, 0.2, 0.0, 0.0, 0.0, 1.0, 0.0],
  [0.0, 0.0, 0.1, 0.0, 0.0, 0.0, 0.0, 1.0],
];
let mixing: number[][] | undefined;

/** One normal for each variable, and one for the logit's noise. */
function drawNormals(random: Random): number[] {
  return Array.from({ length: VARIABLES.length + 1 }, () => randomNormal(random));
}

/** One variable, through the Gaussian copula. */
function variableAt(normals: readonly number[], position: number): number {
  mixing ??= jStat.cholesky(CORRELATIONS);
  const correlated = mixing[position].reduce((total, weight, other) => total + weight * normals[other], 0);
  const { quantile, decimals } = VARIABLES[position];
  const scale = math.pow(10, decimals);
  return Math.round(quantile(jStat.normal.cdf(correlated, 0, 1)) * scale) / scale;
}

function scoreOf(normals: readonly number[], valueAt: (position: number) => number): number {
  return VARIABLES.reduce<number>(
    (score, { effect }, at) => score + (effect && effect * valueAt(at)),
    normals[VARIABLES.length],
  );
}

/** The paper prints -8, which gives a prevalence of 41% and not its 25%. So the intercept is solved for. */
export function interceptFor(prevalence: number): number {
  const random = createRandom(0);
  // Mirrored pairs cancel most of the sampling error.
  const scores = Array.from({ length: 2000 }, () => drawNormals(random))
    .flatMap((normals) => [normals, normals.map((normal) => -normal)])
    .map((normals) => scoreOf(normals, (at) => variableAt(normals, at)));
  let [low, high] = [-40, 20];
  while (high - low > 1e-4) {
    const middle = (low + high) / 2;
    const mean = scores.reduce((total, score) => total + logistic(middle + score), 0) / scores.length;
    [low, high] = mean < prevalence ? [middle, high] : [low, middle];
  }
  return low;
}

const AGE = VARIABLES.findIndex(({ name }) => name === "age");

/** Hazards are constant. Without deaths, `risk` would be that by 5 years. The study ends after 6 to 12 years, and 3% a year are lost. */
function drawFollowUp(risk: number, age: number, random: Random): { years: number; status: string } {
  const wait = (hazard: number): number => -math.log(1 - random()) / hazard;
  const ends = {
    diabetes: wait(-math.log(1 - risk) / 5),
    died: wait(0.01 * math.exp((age - 35) / 12)),
    censored: Math.min(wait(0.03), 6 + 6 * random()),
  };
  const [[status, years]] = Object.entries(ends).sort(([, a], [, b]) => a - b);
  return { years: Math.ceil(100 * years) / 100, status };
}

export function* simulatePatients(options: SimulationOptions = {}): Generator<SimulatedPatient> {
  const { rows, prevalence, followUp, seed } = checkOptions(simulationOptions, options, "simulate");
  const intercept = interceptFor(prevalence);
  const random = createRandom(seed);
  for (let row = 0; row < rows; row++) {
    const normals = drawNormals(random);
    const values = VARIABLES.map((_, at) => variableAt(normals, at));
    const risk = logistic(intercept + scoreOf(normals, (at) => values[at]));
    yield {
      ...Object.fromEntries(VARIABLES.map(({ name }, at) => [name, values[at]])),
      ...(followUp ? drawFollowUp(risk, values[AGE], random) : { diabetes: Number(random() < risk) }),
    } as SimulatedPatient;
  }
}

/** A synthetic cohort of eight predictors and `diabetes`. It holds no real patient. */
export function simulate(options?: SimulationOptions): SimulatedPatient[] {
  return [...simulatePatients(options)];
}
