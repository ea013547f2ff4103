import {
  applyTransform,
  createContext,
  createRandom,
  type Dataset,
  fitTransform,
  type NumberColumn,
  numberColumn,
  numbersOf,
  runSampler,
  sumOf,
  type Table,
} from "@islet/core";
import { type Cohort, mice, readCohort, smote } from "@islet/recipes";
import type { Contest, Suite } from "../contest.ts";
import { Matrix } from "../peer.ts";
import { labelOf, numericTable, pathOf, TABLES, type TableName } from "../tables.ts";

async function reading(name: TableName): Promise<Contest<Cohort>> {
  const work = (): Promise<Cohort> => readCohort(pathOf(name), TABLES[name]);
  return {
    task: "reading",
    table: labelOf(name, (await work()).data),
    work,
    score: ({ data, unlabelled }) => data.table.rows + unlabelled,
    rivals: [{ name: "pandas", peer: "preparation.read", inputs: { path: pathOf(name) } }],
  };
}

function imputing(name: TableName, data: Dataset): Contest<Table> {
  const random = createRandom(1);
  const truth = numbersOf(data.table);
  const hide = (values: Float32Array): Float32Array =>
    values.map((value) => (random() < 0.1 ? Number.NaN : value));
  const columns: NumberColumn[] = truth.map((values, at) => numberColumn(`x${at}`, hide(values)));
  const table = { ...data.table, columns };
  const settings = { rounds: 5, predictors: 30 };
  return {
    task: "MICE",
    table: labelOf(name, data),
    work: async () =>
      applyTransform(await fitTransform(mice({ ...settings, indicators: false }), { ...data, table }), table),
    score(filled) {
      const errors = numbersOf(filled).flatMap((values, at) => [
        ...values
          .map((value, row) => (value - truth[at][row]) ** 2)
          .filter((_, row) => Number.isNaN(columns[at].values[row])),
      ]);
      return Math.sqrt(sumOf(errors) / errors.length);
    },
    rivals: [
      {
        name: "IterativeImputer",
        peer: "preparation.mice",
        inputs: { x: new Matrix(numbersOf(table)), truth: new Matrix(truth), ...settings },
      },
    ],
  };
}

function resampling(name: TableName, data: Dataset): Contest<Dataset> {
  const inputs = { x: new Matrix(numbersOf(data.table)), y: new Matrix([data.labels]) };
  return {
    task: "SMOTE",
    table: labelOf(name, data),
    work: () => runSampler(smote(), data, createContext()),
    score: ({ table }) => table.rows,
    rivals: [{ name: "imbalanced-learn", peer: "preparation.smote", inputs }],
  };
}

export const preparation: Suite = {
  title: "Reading and preparation",
  method:
    "Reading sets `readCohort`, which also cleans cells, decides roles and finds copied rows, beside a bare " +
    "`read_csv`; quality is the rows read. MICE fills a random tenth of the cells in 5 rounds of ridge regressions; " +
    "quality is the root mean squared error. SMOTE balances the classes with 5 neighbours; quality is the rows after it.",
  async *contests() {
    for (const name of [
      "liver.csv",
      "framingham.csv",
      "nhanes.csv",
      "hospitals130.csv.gz",
      "brfss2015.csv.gz",
    ] as const) {
      yield await reading(name);
    }
    for (const name of ["liver.csv", "framingham.csv", "support2.csv", "brfss2015.csv.gz"] as const) {
      const data = await numericTable(name);
      yield imputing(name, data);
      yield resampling(name, data);
    }
  },
};
