// How often 95% intervals hold the truth, where patients of one clinic are alike. ISLET_RUNS asks for more tables.
import { createContext, createDataset, numberColumn, predictRisks } from "@islet/core";
import {
  crossValidate,
  inferenceFor,
  intervalVariance,
  measure,
  normalInterval,
  unitsOf,
} from "@islet/evaluation";
import { logistic } from "@islet/learners";
import { createRandom, fitLogistic, meanOf, randomNormal, range, logistic as sigmoid } from "@islet/numeric";
import { expect, test } from "vitest";

const RUNS = Number(process.env.ISLET_RUNS ?? 400);
const METRICS = ["auc", "brier", "calibrationIntercept", "calibrationSlope", "sensitivity"];

/** The first predictor is the clinic's, the second partly so, and the third the patient's own. */
function clinics(count, size, seed) {
  const random = createRandom(seed);
  const normals = (length) => Float32Array.from({ length }, () => randomNormal(random));
  const rows = count * size;
  const clusters = range(rows).map((row) => Math.floor(row / size));
  const values = [1, 0.5, 0].map((share) => {
    const ofClinic = normals(count);
    return normals(rows).map((own, row) => share * ofClinic[clusters[row]] + Math.sqrt(1 - share ** 2) * own);
  });
  const unseen = normals(count);
  const labels = clusters.map((cluster, row) =>
    Number(
      random() <
        sigmoid(
          0.6 * unseen[cluster] + 0.35 * values[0][row] + 0.7 * (values[1][row] + values[2][row]) - 0.8,
        ),
    ),
  );
  const sampling = { clusters, strata: new Int32Array(rows), absent: new Int32Array(1), groups: range(rows) };
  const columns = values.map((cells, at) => numberColumn(`x${at}`, cells));
  return { values, ...createDataset({ rows, columns }, labels, { groups: clusters, sampling }) };
}

const fitOf = (data) => fitLogistic({ ...data, columns: data.values }, { l1: 0, l2: 0 });
const holds = ({ low, high }, truth) => Number(low <= truth && truth <= high);

test.each([
  { count: 40, size: 25 },
  { count: 250, size: 4 },
])(
  "with $count clusters of $size, intervals cover 92-98% of the time",
  { timeout: 1e6 },
  async ({ count, size }) => {
    // Clinics of one patient have the same mix of patients, and measure it best.
    const { sampling, ...world } = clinics(200_000, 1, -1);
    const truth = fitOf(world).coefficients;
    const { sampling: _, ...tested } = clinics(12_000, 1, -2);
    const covered = [];
    for (let seed = 0; seed < RUNS; seed++) {
      const data = clinics(count, size, seed);
      const model = fitOf(data);
      const { influences } = inferenceFor(model, data.values, data);
      const terms = [0, 1, 2].map((term) => {
        const variance = intervalVariance(
          influences([-1, 0, 1, 2].map((at) => Number(at === term))),
          unitsOf(data),
        );
        return [`x${term}`, holds(normalInterval(model.coefficients[term], variance), truth[term])];
      });
      const options = { fitFinal: true, threshold: 0.33 };
      const { metrics, fitted } = await crossValidate(
        logistic({ strength: 1 }),
        data,
        options,
        createContext({ seed }),
      );
      const fold = { rows: tested.groups, risks: await predictRisks(fitted, tested.table), threshold: 0.33 };
      covered.push(
        Object.fromEntries([
          ...terms,
          ...METRICS.map((name) => [name, holds(metrics[name], measure(name, tested, [fold]).value)]),
        ]),
      );
    }
    const shares = Object.keys(covered[0]).map((name) => [name, meanOf(covered.map((run) => run[name]))]);
    if (process.env.ISLET_RUNS) console.log(count, size, shares.join(" "));
    expect(shares.filter(([, share]) => share < 0.92 || share > 0.98)).toEqual([]);
  },
);
