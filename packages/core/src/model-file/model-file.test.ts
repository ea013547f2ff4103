import { expect, test } from "vitest";
import { createDataset } from "../dataset.ts";
import { fitLearner } from "../fitting/fit.ts";
import { prevalence } from "../fitting/prevalence.ts";
import { encodeModel } from "../onnx/encode.ts";
import { fieldOf, fieldsOf } from "../schema/fields.ts";
import { categoryColumn, numberColumn } from "../table.ts";
import { input } from "../tensor/tensor.ts";
import { exportModel } from "./export-model.ts";
import { openModel } from "./open-model.ts";

const table = {
  rows: 4,
  columns: [categoryColumn("risk", ["a", "b", "", "a"]), numberColumn("age", [1, 2, 3, 4])],
};
const file = exportModel(await fitLearner(prevalence(), createDataset(table, [1, 0, 0, 0])), {
  fields: fieldsOf(table),
  threshold: 0.25,
});

function foreign(metadata) {
  const x = input([1]);
  return encodeModel({ inputs: [x], outputs: [x] }, { portable: true, metadata });
}

test("a constant model keeps one input, renamed if the output has its name", async () => {
  const model = await openModel(file);
  expect(model.metadata).toMatchObject({
    format: 1,
    threshold: 0.25,
    schema: { fields: [{ name: "risk", input: "risk_input" }] },
  });
  expect([...(await model.run(table))]).toEqual([0.25, 0.25, 0.25, 0.25]);
  await expect(model.run({ rows: 4, columns: table.columns.slice(1) })).rejects.toThrow(
    'needs the category "risk"',
  );
});

test("a file that is cut short anywhere, foreign or newer gets a message", async () => {
  for (let length = 0; length < file.length; length++) {
    await expect(openModel(file.subarray(0, length), "m.onnx")).rejects.toThrow(
      /^m.onnx is not (a whole ONNX file|an Islet model)/,
    );
  }
  await expect(openModel(foreign({}))).rejects.toThrow("not an Islet model");
  await expect(openModel(foreign({ "islet.format": "4" }))).rejects.toThrow("Upgrade Islet");
});

test("a field shows neither a patient's own value nor a rare category", () => {
  expect(fieldOf(numberColumn("weight", [47.3, 61, 72, 80, 95, 212.9])).range).toEqual([40, 220]);
  expect(fieldOf(numberColumn("weight", [47.3, 80, 212.9]))).toMatchObject({ range: [0, 1000], mean: 0 });
  expect(fieldOf(categoryColumn("ward", [...Array(5).fill("B"), "marker"])).categories).toEqual(["B"]);
});
