import { join } from "node:path";
import {
  applyTransform,
  auc,
  type Dataset,
  type FittedLearner,
  fitTransform,
  holdOut,
  numbersOf,
  predictRisks,
  type Split,
  takeRows,
} from "@islet/core";
import { dropConstant, impute, oneHot, readCohort, standardize, type TableOptions } from "@islet/recipes";
import { Matrix, type PeerInputs } from "./peer.ts";

export const TABLES = {
  "liver.csv": { target: "Selector", positive: 1 },
  "cleveland.csv": { target: "num", positiveAbove: 0 },
  "early-stage.csv": { target: "class" },
  "debrecen.csv": { target: "Class" },
  "framingham.csv": { target: "TenYearCHD" },
  "support2.csv": {
    target: "hospdead",
    drop: ["death", "d.time", "slos", "charges", "totcst", "totmcst", "avtisst", "sfdm2", "dnr", "dnrday"],
  },
  "nhanes.csv": { target: "Diabetes", drop: ["DiabetesAge"] },
  "hospitals130.csv.gz": { target: "readmitted", positive: "<30" },
  "brfss2015.csv.gz": { target: "Diabetes_012", positive: 2 },
} satisfies Record<string, TableOptions>;
export type TableName = keyof typeof TABLES;

export function pathOf(name: string): string {
  if (!process.env.ISLET_DATA) throw new Error("Set ISLET_DATA to the folder of public tables.");
  return join(process.env.ISLET_DATA, name);
}

export function labelOf(name: string, { table }: Dataset): string {
  return `${name.split(".")[0]}, ${table.rows.toLocaleString("en-US")} × ${table.columns.length}`;
}

/** Standardised numbers with no gaps. Both sides get the same ones, so the scores here are not leak-free. */
export async function numericTable(name: TableName): Promise<Dataset> {
  let { data } = await readCohort(pathOf(name), TABLES[name]);
  for (const spec of [oneHot(), impute({ indicators: false }), dropConstant(), standardize()]) {
    data = { ...data, table: applyTransform(await fitTransform(spec, data), data.table) };
  }
  return data;
}

export interface Task {
  readonly label: string;
  readonly training: Dataset;
  readonly testing: Dataset;
  /** x, y, test_x and test_y. */
  readonly inputs: PeerInputs;
  aucOf(fitted: FittedLearner): Promise<number>;
}

/** Four fifths of a table to train on, and the rest to score. */
export async function learningTask(name: TableName): Promise<Task> {
  const data = await numericTable(name);
  const { train, test } = holdOut(data, 0.2, 1) as Split;
  const [training, testing] = [takeRows(data, train), takeRows(data, test)];
  return {
    label: labelOf(name, training),
    training,
    testing,
    inputs: {
      x: new Matrix(numbersOf(training.table)),
      y: new Matrix([training.labels]),
      test_x: new Matrix(numbersOf(testing.table)),
      test_y: new Matrix([testing.labels]),
    },
    aucOf: async (fitted) => auc(testing.labels, await predictRisks(fitted, testing.table)),
  };
}
