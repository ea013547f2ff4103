import {
  exportModel,
  fieldsOf,
  fitLearner,
  fitTransform,
  numbersOf,
  openModel,
  range,
  sumOf,
  takeTableRows,
} from "@islet/core";
import { type Shap, shap } from "@islet/explain";
import { verdictsIn } from "@islet/feature-selection";
import { boruta } from "@islet/recipes";
import type { Contest, Suite } from "../contest.ts";
import { Matrix, type Peers } from "../peer.ts";
import { labelOf, numericTable, type TableName } from "../tables.ts";

async function selecting(name: TableName): Promise<Contest<number>> {
  const data = await numericTable(name);
  const settings = { trees: 100, rounds: 20 };
  const spec = boruta({ ...settings, leastLeafRows: 1 });
  return {
    task: "Boruta",
    table: labelOf(name, data),
    work: async () =>
      verdictsIn(await fitTransform(spec, data))?.filter(({ selected }) => selected).length ?? 0,
    score: (confirmed) => confirmed,
    rivals: [
      {
        name: "R's Boruta",
        peer: "selection.boruta",
        inputs: { x: new Matrix(numbersOf(data.table)), y: new Matrix([data.labels]), ...settings },
      },
    ],
  };
}

async function* explaining(name: TableName, kind: string, peers: Peers): AsyncGenerator<Contest<Shap>> {
  const data = await numericTable(name);
  const file = exportModel(await fitLearner({ kind }, data), { fields: fieldsOf(data.table) });
  const { run, metadata } = await openModel(file);
  const table = {
    ...data.table,
    columns: data.table.columns.filter((column) =>
      metadata.schema.fields.some((field) => field.name === column.name),
    ),
  };
  const [patients, background] = [range(20), range(70).slice(20)];
  const truth = await shap(run, table, patients, background, { rounds: 500, seed: 99 });
  const matrixOf = (rows: Int32Array): Matrix => new Matrix(numbersOf(takeTableRows(table, rows)));
  const inputs = {
    model: Buffer.from(file).toString("hex"),
    patients: matrixOf(patients),
    background: matrixOf(background),
    truth: new Matrix(truth.values),
  };
  const work = (rounds: number): Promise<Shap> => shap(run, table, patients, background, { rounds });
  function score({ values }: Shap): number {
    const squares = values.map((own, column) =>
      sumOf(own.map((value, row) => (value - truth.values[column][row]) ** 2)),
    );
    return 1000 * Math.sqrt(sumOf(squares) / (values.length * patients.length));
  }

  const budgets = truth.exact
    ? { exact: 0 }
    : { permutation: 20 * (2 * table.columns.length + 1), kernel: 1000 };
  for (const [explainer, evaluations] of Object.entries(budgets)) {
    const rival = {
      name: `shap, ${explainer}`,
      peer: "selection.shap_values",
      inputs: { ...inputs, explainer, evaluations },
    };
    const { quality } = await peers.time(rival.peer, rival.inputs);
    let rounds = 2;
    while (score(await work(rounds)) > quality) rounds = Math.ceil(rounds * 1.2);
    yield {
      task: `SHAP of ${kind}`,
      table: labelOf(name, { ...data, table }),
      work: () => work(rounds),
      score,
      rivals: [rival],
    };
  }
}

export const selection: Suite = {
  title: "Selection and explanation",
  method:
    "Boruta runs 20 rounds of 100 full trees with scaled out-of-bag permutation importance; quality is the features confirmed. " +
    "SHAP explains 20 patients against 50 background rows, and both sides run the same ONNX file; quality is the root mean " +
    "squared error in thousandths, against a run of 500 rounds. Islet takes as many rounds as it needs to err no more than the peer.",
  async *contests(peers) {
    for (const name of ["liver.csv", "debrecen.csv", "framingham.csv"] as const) yield await selecting(name);
    for (const name of ["liver.csv", "debrecen.csv", "framingham.csv"] as const) {
      for (const kind of ["gradient-boosting", "mlp"]) yield* explaining(name, kind, peers);
    }
  },
};
