// The four tables of every suite. They are prepared once, so that no side's process pays for that.

import { readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { createContext, type Dataset, numbersOf, type StepSpec, type Table, takeRows } from "@islet/core";
import { runSteps } from "@islet/core/fitting";
import { holdOut, type Split } from "@islet/core/resampling";
import { impute, oneHot, readCohort, standardize, type TableOptions } from "@islet/data-prep";
import { createRandom, logistic, randomNormal, sumOf } from "@islet/numeric";
import { Matrix } from "./contest.ts";
import { pathOf, scratchFile } from "./settings.ts";

export const SIZES = ["small", "medium", "large", "wide"] as const;
export type Size = (typeof SIZES)[number];

export const TABLES = {
  "liver.csv": { target: "Selector", positive: 1 },
  "cleveland.csv": { target: "num", positiveAbove: 0 },
  "early-stage.csv": { target: "class" },
  "debrecen.csv": { target: "Class" },
  "framingham.csv": { target: "TenYearCHD" },
  "nhanes.csv": { target: "Diabetes", drop: ["DiabetesAge"] },
  "hospitals130.csv.gz": { target: "readmitted", positive: "<30" },
  "brfss2015.csv.gz": { target: "Diabetes_012", positive: 2 },
} satisfies Record<string, TableOptions>;

const FILES = { small: "liver.csv", medium: "framingham.csv", large: "brfss2015.csv.gz" } as const;

export function sourceOf(size: Size): { path: string; options: TableOptions } {
  if (size === "wide") return { path: scratchFile("wide.csv"), options: { target: "outcome" } };
  return { path: pathOf(FILES[size]), options: TABLES[FILES[size]] };
}

/** 500 patients by 1,000 markers, in correlated blocks of ten. Five markers carry the signal. */
function wideCsv(): string {
  const random = createRandom(1);
  const names = Array.from({ length: 1000 }, (_, at) => `marker${at}`);
  const rows = Array.from({ length: 500 }, () => {
    const blocks = Array.from({ length: names.length / 10 }, () => randomNormal(random));
    const values = names.map((_, at) => blocks[Math.floor(at / 10)] + randomNormal(random));
    const risk = logistic(sumOf([0, 10, 20, 30, 40].map((at) => values[at])) - 1);
    return [...values.map((value) => (value + 10).toFixed(2)), Number(random() < risk)];
  });
  return [[...names, "outcome"], ...rows].join("\n");
}

/** "numbers" has its missing values and units. "standard" is filled and scaled, for both sides alike, and so is not leak-free. */
type Form = "numbers" | "standard";

export async function transformed(data: Dataset, steps: readonly StepSpec[]): Promise<Dataset> {
  return (await runSteps(steps, data, createContext())).data;
}

export async function writeTables(): Promise<void> {
  writeFileSync(sourceOf("wide").path, wideCsv());
  for (const size of SIZES) {
    const { path, options } = sourceOf(size);
    const numbers = await transformed((await readCohort(path, options)).data, [oneHot()]);
    const standard = await transformed(numbers, [impute({ indicators: false }), standardize()]);
    writeFileSync(scratchFile(`${size}-numbers`), serialize(numbers));
    writeFileSync(scratchFile(`${size}-standard`), serialize(standard));
  }
}

export function datasetOf(size: Size, form: Form = "standard"): Dataset {
  return deserialize(readFileSync(scratchFile(`${size}-${form}`)));
}

/** Four fifths of a table to train on, and the rest to score. */
export function split(data: Dataset): { training: Dataset; testing: Dataset } {
  const { train, test } = holdOut(data, 0.2, 1) as Split;
  return { training: takeRows(data, train), testing: takeRows(data, test) };
}

export const splitOf = (size: Size, form?: Form): ReturnType<typeof split> => split(datasetOf(size, form));

export function matrixOf(table: Table): Matrix {
  return new Matrix(numbersOf(table));
}

export function inputsOf({ table, labels }: Dataset): { x: Matrix; y: Matrix } {
  return { x: matrixOf(table), y: new Matrix([labels]) };
}
