// How often pooled 95% intervals hold the truth, with a third of each of three predictors missing at random. ISLET_RUNS asks for
// more tables, and for the harder designs.
import { categoryColumn, createContext, createDataset, fitLearner, numberColumn } from "@islet/core";
import { createRandom, logistic, meanOf, randomNormal, range } from "@islet/numeric";
import { expect, test } from "vitest";
import { buildSpecs, interactions } from "../src/index.ts";
import { equationOf } from "../src/results/equation.ts";

const RUNS = Number(process.env.ISLET_RUNS ?? 0);
const TRUTH = { x: 0.6, z: -0.4, flag: 0.6, "stage = b": 0.4, "stage = c": 0.8 };

function simulated(seed, { rows = 400, timed, clinics, weighted, product = 0 }) {
  const random = createRandom(seed);
  const ofClinic = Array.from({ length: clinics ?? 0 }, () => randomNormal(random));
  const patients = [];
  while (patients.length < rows) {
    const shared = ofClinic[patients.length % clinics];
    const z = randomNormal(random);
    const x = 0.5 * z + (clinics ? 0.6 * shared + 0.6 * randomNormal(random) : 0.85 * randomNormal(random));
    const flag = Number(random() < logistic(0.5 * x));
    const stage = "aabc"[Math.min(3, Math.floor(4 * logistic(0.4 * z + 1.2 * randomNormal(random) - 0.2)))];
    const score =
      TRUTH.x * x + TRUTH.z * z + TRUTH.flag * flag + (TRUTH[`stage = ${stage}`] ?? 0) + product * x * z;
    const [onset, end] = [-Math.log(random()) / Math.exp(score - 1.5), 4 * random()];
    const y = Number(timed ? onset < end : random() < logistic(score - 1));
    const weight = weighted && !y && z < 0.5 ? 3 : 1;
    const unless = (value, blank) => (random() < logistic(-1.15 + 0.5 * z + 0.9 * y) ? blank : value);
    const seen = { x: unless(x, Number.NaN), flag: unless(flag, Number.NaN), stage: unless(stage, "") };
    if (random() < 1 / weight) patients.push({ ...seen, z, y, weight, time: Math.min(onset, end) });
  }
  const all = (name) => patients.map((patient) => patient[name]);
  const columns = [
    ...["x", "z", "flag"].map((name) => numberColumn(name, all(name))),
    categoryColumn("stage", all("stage")),
  ];
  const clusters = clinics && range(rows).map((row) => row % clinics);
  return createDataset({ rows, columns }, all("y"), {
    weights: all("weight"),
    groups: clusters,
    sampling: clusters && {
      clusters,
      strata: new Int32Array(rows),
      absent: Int32Array.of(0),
      groups: range(rows),
    },
    outcome: timed && {
      type: "event",
      times: new Float32Array(all("time")),
      causes: new Uint8Array(all("y")),
      horizons: [2],
    },
  });
}

const HARDER = [
  { clinics: 30, rows: 600 },
  { weighted: true, rows: 600 },
  { timed: true, weighted: true, clinics: 30, rows: 600 },
  { product: 0.4, rows: 600 },
];

test.each([{}, { timed: true }, ...(RUNS ? HARDER : [])])(
  "pooled intervals cover 92 to 98 in 100 with %j",
  async (design) => {
    const [spec] = buildSpecs(
      [design.timed ? "cox" : "logistic"],
      {},
      {
        imputations: RUNS ? 20 : 5,
        followUp: design.timed && "time",
        terms: {
          references: { stage: "a" },
          interactions: design.product && interactions({ pairs: [["x", "z"]] }),
        },
      },
    );
    const truth = design.product ? { flag: TRUTH.flag, "x × z": design.product } : TRUTH;
    const runs = [];
    for (let seed = 0; seed < (RUNS || 60); seed++) {
      const data = simulated(seed, design);
      const { terms } = equationOf(await fitLearner(spec, data, createContext({ seed })), data, false);
      runs.push(Object.fromEntries(terms.map(({ name, coefficient }) => [name, coefficient])));
    }
    const shares = Object.entries(truth).map(([name, value]) => {
      const share = meanOf(runs.map((run) => Number(run[name].low < value && value < run[name].high)));
      if (RUNS)
        console.log(
          JSON.stringify(design),
          name,
          share,
          meanOf(runs.map((run) => run[name].value)).toFixed(3),
        );
      return share;
    });
    // A few tables settle only the terms' mean.
    expect((RUNS ? shares : [meanOf(shares)]).filter((share) => share < 0.92 || share > 0.98)).toEqual([]);
  },
  3_600_000,
);
