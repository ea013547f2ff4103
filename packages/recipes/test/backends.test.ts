import { loadModel, simulate, train } from "@islet/recipes";
import { expect, test } from "vitest";

const rows = simulate({ rows: 90 }).map(({ glucose, bmi, age, diabetes }, row) => ({
  glucose,
  bmi,
  age,
  ward: "ABC"[row % 3],
  diabetes: glucose > 130 ? 1 : diabetes,
}));
const recurrent = { units: 4, sequence: "features" };
const stacked = { units: 4, members: 2, folds: 2 };

test.each([
  ["mlp", { hidden: [6, 4], batchNorm: true, dropout: 0.3 }],
  ["lstm", recurrent],
  ["bilstm", recurrent],
  ["gru", recurrent],
  ["rf-lstm", stacked],
  ["rf-bilstm", stacked],
  ["rf-gru", stacked],
  ["nn-ensemble", { members: 2, batchSize: 32 }],
  ["nn-cascade", { members: 2, folds: 2, superHidden: 5, batchSize: 32 }],
  ["tabm", { heads: 2, hidden: [5, 4] }],
  ["ft-transformer", { width: 8, heads: 2 }],
  ["isa-ft", { width: 8, heads: 2, recalibrate: false }],
])("%s trains to the same risks on every back end", async (model, set) => {
  const risksOn = async (backend) => {
    const { onnx, fitted } = await train(rows, {
      target: "diabetes",
      model,
      set: { ...set, epochs: 3 },
      backend,
      evaluate: false,
    });
    expect(JSON.stringify(fitted)).toContain(`"backend":"${backend}"`);
    return (await (await loadModel(onnx)).predict(rows)).risks;
  };
  const native = await risksOn("onnx");
  for (const other of [await risksOn("wasm"), await risksOn("tfjs")])
    expect(Math.max(...native.map((risk, row) => Math.abs(risk - other[row])))).toBeLessThan(1e-4);
});

test("dropout gives one result for any number of processes", async () => {
  const options = { target: "diabetes", model: "nn-ensemble", set: { members: 30 }, evaluate: false };
  const [one, two] = [
    await train(simulate(), { ...options, jobs: 1 }),
    await train(simulate(), { ...options, jobs: 2 }),
  ];
  expect(Buffer.compare(one.onnx, two.onnx)).toBe(0);
});
