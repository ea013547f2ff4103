import {
  createContext,
  defineLearner,
  exportModel,
  fieldsOf,
  fitAll,
  fitLearner,
  pipeline,
} from "@islet/core";
import { conformanceCohort } from "@islet/core/conformance";
import { createPool } from "@islet/core/executor";
import { crossValidate, planFolds } from "@islet/evaluation";
import { prevalenceOf, sumOf } from "@islet/numeric";
import {
  audit,
  buildSpecs,
  calibrated,
  evaluate,
  oversample,
  simulate,
  smote,
  stacking,
  train,
} from "@islet/recipes";
import { expect, test } from "vitest";
import { z } from "zod";
import { processId } from "./own-kind.js";

test.each([
  ["logistic", { outliers: "iqr", scale: "quantile" }],
  ["rf-lstm", { members: 2, epochs: 3, units: 4, impute: "mice", resample: "smote", "calibrated.folds": 2 }],
])(
  "with folds and schema fixed, held-out rows and labels leave each fold's %s byte-identical",
  async (model, set) => {
    const [spec] = buildSpecs([model], set);
    const data = conformanceCohort("anything", 200, 1);
    const [splits] = planFolds(data, { folds: 4 });
    const filesOf = async (rows) => {
      const { repeats } = await crossValidate(spec, rows, { plan: [splits], keepFolds: true });
      return repeats[0].map(({ fitted }) =>
        Buffer.from(exportModel(fitted, { fields: fieldsOf(data.table) })),
      );
    };
    const before = await filesOf(data);

    for (const [fold, split] of splits.entries()) {
      const changed = structuredClone(data);
      for (const row of split.test) {
        changed.labels[row] = 1 - changed.labels[row];
        for (const column of changed.table.columns) {
          if (column.type === "number") column.values[row] = row % 3 ? 50 + row : Number.NaN;
          else column.codes[row] = row % column.levels.length;
        }
      }
      const same = (await filesOf(changed)).map((file, at) => file.equals(before[at]));
      expect(same).toEqual(splits.map((_, at) => at === fold));
    }
  },
);

const seen = [];
/** Records the first column of the rows that it learns from, and of those that it is then asked about. */
const spy = defineLearner({
  kind: "spy",
  summary: "",
  options: z.object({}),
  fit: (_, data) => ({
    values: data.table.columns[0].values,
    groups: data.groups,
    prevalence: prevalenceOf(data),
  }),
  predict(state, table) {
    seen.push({ ...state, asked: table.columns[0].values });
    return Float64Array.from(table.columns[0].values, (value) => 0.5 + Math.tanh(value) / 3);
  },
  toGraph: (_, { zeros }) => zeros,
});

test.each([oversample(), smote()])(
  "$kind runs inside inner folds, where no patient or made-up row crosses a split",
  async (sampler) => {
    const data = conformanceCohort("numbers", 150, 2);
    const groupOf = new Map(
      Array.from(data.table.columns[0].values, (value, row) => [value, data.groups[row]]),
    );
    seen.length = 0;
    await fitLearner(
      pipeline(
        [sampler],
        stacking({ members: [calibrated({ learner: spy(), folds: 2 })], stacker: "logistic", folds: 3 }),
      ),
      data,
    );

    expect(seen).toHaveLength(2 * 4 + 3);
    for (const { groups, prevalence, asked } of seen) {
      expect(prevalence).toBe(0.5);
      expect(asked.every((value) => groupOf.has(value) && !groups.includes(groupOf.get(value)))).toBe(true);
    }
  },
);

test("after a sampler, risks are recalibrated to the true prevalence unless that is turned off", async () => {
  const meanRisk = async (set) => {
    const { outOfFold } = await evaluate(simulate({ rows: 1000, prevalence: 0.15 }), {
      target: "diabetes",
      models: ["logistic"],
      set,
      folds: 4,
    });
    return sumOf([...outOfFold()].map(({ risk }) => risk)) / 1000;
  };
  for (const set of [{ resample: "smote" }, { resample: "undersample", calibrate: "isotonic" }]) {
    expect(Math.abs((await meanRisk(set)) - 0.15)).toBeLessThan(0.03);
  }
  expect(await meanRisk({ resample: "smote", calibrate: "none" })).toBeGreaterThan(0.35);
});

test("one seed gives one file for any number of processes, scored or not", async () => {
  const rows = simulate({ rows: 400 });
  const options = { target: "diabetes", model: "rf-gru", set: { members: 6, epochs: 30 }, folds: 3 };
  const [one, two, unscored, otherSeed] = [
    await train(rows, { ...options, jobs: 1 }),
    await train(rows, { ...options, jobs: 2 }),
    await train(rows, { ...options, jobs: 3, evaluate: false }),
    await train(rows, { ...options, evaluate: false, seed: 2 }),
  ];
  expect(Buffer.compare(one.onnx, two.onnx)).toBe(0);
  expect([...two.outOfFold()]).toEqual([...one.outOfFold()]);
  expect(unscored.fitted).toEqual(one.fitted);
  expect(otherSeed.fitted).not.toEqual(one.fitted);
});

test("a marker patient's values appear in no output", async () => {
  const rows = simulate({ rows: 200 }).map((patient, row) => ({
    ...patient,
    ward: "ABC"[row % 3],
    name: `P${row}`,
  }));
  rows[7] = { ...rows[7], glucose: 987.654, ward: "Zebra ward", name: "Marker" };
  const { onnx, evaluation } = await train(rows, { target: "diabetes", set: { impute: "mice" } });
  for (const output of [Buffer.from(onnx), Buffer.from(JSON.stringify(evaluation))]) {
    for (const marker of [
      "987.6",
      "Zebra",
      "zebra",
      "Marker",
      Buffer.from(Float32Array.of(987.654).buffer),
    ]) {
      expect(output.includes(marker)).toBe(false);
    }
  }
});

test("a user's own kind runs in child processes, which load its module", async () => {
  const executor = createPool(2);
  const task = { spec: processId(), data: conformanceCohort("numbers", 20, 1), seed: 1 };
  const run = (spec) => fitAll([task, { ...task, spec }], createContext({ executor }));
  try {
    expect((await run(processId())).map(({ fitted }) => fitted.state)).not.toContain(process.pid);
    await expect(run(processId({ fault: "input" }))).rejects.toMatchObject({
      name: "InputError",
      message: "Bad input",
    });
    await expect(run(processId({ fault: "crash" }))).rejects.toThrow("A child process failed");
  } finally {
    await executor.close();
  }
});

test("an audit calls no score leak-free while a column is in doubt, and shows what that column adds", async () => {
  const rows = simulate({ rows: 300 }).map((row, at) => ({
    ...row,
    dose: row.diabetes ? 5 + (at % 20) : null,
  }));
  const namesAndGains = async (more) =>
    Object.fromEntries(
      (
        await audit(rows, { target: "diabetes", model: "logistic", folds: 3, jobs: 1, ...more })
      ).protocols.map(({ name, added }) => [name, added]),
    );
  const open = await namesAndGains();
  expect(open).not.toHaveProperty(["leak-free"]);
  expect(open["wrong: later columns among the features"]).toBeGreaterThan(0.1);
  expect(await namesAndGains({ drop: ["dose"] })).toHaveProperty(["leak-free"]);
});

test("an audit shows what splitting clusters across folds adds", async () => {
  const rows = simulate({ rows: 400 }).map(({ age }, at) => ({
    clinic: at % 40,
    age,
    altitude: ((at % 40) * 37) % 101,
    y: Number(((at % 40) * 7) % 3 === 0) ^ Number(at % 11 === 0),
  }));
  const { protocols } = await audit(rows, {
    target: "y",
    cluster: "clinic",
    numeric: ["altitude"],
    known: ["altitude"],
    folds: 4,
    jobs: 1,
  });
  expect(protocols.find(({ name }) => name === "wrong: clusters split across folds").added).toBeGreaterThan(
    0.2,
  );
});
