import { expect, test } from "vitest";
import { patientsWith } from "../../../../test/patients.ts";
import { createDataset } from "../dataset.ts";
import { numberColumn } from "../table.ts";
import { isPlausible } from "./far-off.ts";
import { fieldOf, fieldsOf } from "./fields.ts";
import { ordersAmong } from "./orders.ts";
import { updatedField } from "./updated-field.ts";

const columnOf = (rows, name) =>
  numberColumn(
    name,
    rows.map((row) => row[name]),
  );
const repeated = (codes, times) =>
  numberColumn(
    "code",
    codes.flatMap((code) => Array(times).fill(code)),
  );

test("a code is listed only if five patients had it", () => {
  const column = numberColumn("code", [...repeated([3, 6, 7], 6).values, 41]);
  expect(fieldOf(column)).toMatchObject({ codes: [3, 6, 7], otherCodes: true });
  const patients = Int32Array.from(column.values, (code, row) => (code === 7 ? 12 : row));
  expect(fieldOf(column, patients).codes).toEqual([3, 6]);
});

test.for([5, 0])("a few training values of %d do not make one in another unit plausible", (slip) => {
  const rows = patientsWith(({ normal }, _, row) => ({ sugar: row < 3 ? slip : normal(100, 18) }), 1000);
  const field = fieldOf(columnOf(rows, "sugar"));
  expect([22, 50, 100, 160].map((value) => isPlausible(field, value))).toEqual([false, true, true, true]);
});

test("an order needs many patients who keep it, and goes when an update's patients break it", () => {
  const rows = patientsWith(({ normal }, { sbp }) => ({
    low: 0.5 * sbp + normal(18, 7),
    other: normal(125, 18),
  }));
  const tableOf = (patients) => ({
    rows: patients.length,
    columns: ["sbp", "low", "other"].map((name) => columnOf(patients, name)),
  });
  const ordersIn = (patients, fields = fieldsOf(tableOf(patients))) =>
    ordersAmong(
      fields,
      createDataset(
        tableOf(patients),
        Uint8Array.from(patients, ({ y }) => y),
      ),
    ).get("sbp");
  expect([ordersIn(rows), ordersIn(rows.slice(0, 30))]).toEqual([["low"], undefined]);
  const known = fieldsOf(tableOf(rows)).map((field) =>
    field.name === "sbp" ? { ...field, notBelow: ["low"] } : field,
  );
  expect(ordersIn(rows.slice(0, 30), known)).toEqual(["low"]);
  expect(
    ordersIn(
      rows.map((row) => ({ ...row, low: row.other })),
      known,
    ),
  ).toBeUndefined();
});

test("an update adds its codes, and a column that few of its patients have stays as it was", () => {
  const old = { ...fieldOf(repeated([0, 1], 10)), fill: 0 };
  expect(updatedField(old, repeated([1, 2], 10))).toMatchObject({
    pair: undefined,
    codes: [0, 1, 2],
    range: [0, 2],
    fill: 0,
  });
  expect(updatedField(old, repeated([1], 10)).pair).toEqual([0, 1]);
  expect(updatedField(old, repeated([913], 4))).toBe(old);
});
