import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as papers from "@islet/papers";
import { simulate } from "@islet/recipes";
import { expect, test } from "vitest";
import fixture from "../fixtures/split.json";
import { findTables } from "../src/datasets.ts";
import { paperSplit } from "../src/numpy-split.ts";

const { reproduce } = papers;
const patients = simulate({ rows: 600 });

test("no wrong protocol is exported", () => expect(Object.keys(papers)).toEqual(["reproduce"]));

test("the cascade paper's split is scikit-learn's", () =>
  expect([...paperSplit(50).test]).toEqual(fixture.tested));

test("tables are known by their columns, whatever their files are called", async () => {
  const folder = mkdtempSync(join(tmpdir(), "islet-"));
  const header =
    "pregnancies,glucose,bloodpressure,skinthickness,insulin,bmi,diabetespedigreefunction,age,outcome";
  writeFileSync(
    join(folder, "mine.txt"),
    [header, ...patients.map((patient) => Object.values(patient).join())].join("\n"),
  );
  writeFileSync(join(folder, "notes.bin"), Buffer.alloc(500));
  const tables = await findTables(folder, ["pima", "india"]).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  expect(tables.map(({ name, data }) => [name, data.table.columns[1].name])).toEqual([["pima", "Glucose"]]);
});

test("with no Pima, the simulated cohort stands in, labelled, and nothing is compared with the paper", async () => {
  const { rows, notes } = await reproduce("adaptdiab");
  expect(rows).toHaveLength(55);
  expect(
    rows.every(
      ({ dataset, published, leakFree }) => dataset === "simulated" && published === null && leakFree > 0.4,
    ),
  ).toBe(true);
  expect(notes[0]).toContain("withdrawn");
});
