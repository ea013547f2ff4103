// What every transform, sampler and learner must do. The checks throw, so any test runner can run them.
import assert from "node:assert/strict";
import { range, sumOf } from "../arrays.ts";
import { createContext } from "../context.ts";
import { type Dataset, takeRows } from "../dataset.ts";
import { fitAll } from "../executor/fit-all.ts";
import type { FitTask } from "../executor/task.ts";
import { exportModel } from "../export-model.ts";
import { fieldsOf } from "../fields.ts";
import { predictRisks } from "../fitted.ts";
import type { FittedLearner } from "../kind.ts";
import { openModel } from "../open-model.ts";
import { pipeline } from "../pipeline.ts";
import { kindNamed, type LearnerSpec, type Spec, type StepSpec } from "../spec.ts";
import { categoryColumn, type Table, takeTableRows, textsOf } from "../table.ts";
import { type Contents, conformanceCohort } from "./cohort.ts";
import { probe } from "./probe.ts";

export { conformanceCohort };

export interface ConformanceCheck {
  readonly name: string;
  run(): Promise<void>;
}

const ROWS = 240;
const TRAINING_ROWS = 180;
export const ONNX_TOLERANCE = 1e-5;

/** The largest difference between in-process risks and those of the exported file. */
export async function onnxDifference(fitted: FittedLearner, table: Table): Promise<number> {
  const model = await openModel(exportModel(fitted, { fields: fieldsOf(table), allowPatientRows: true }));
  const [exported, direct] = await Promise.all([model.run(table), predictRisks(fitted, table)]);
  await model.close();
  return direct.reduce((most, risk, row) => Math.max(most, Math.abs(risk - exported[row])), 0);
}

/** The training rows of `kept` and the other rows of `replacement`, with levels and groups numbered afresh. */
function withOtherTestRows(kept: Dataset, replacement: Dataset): Dataset {
  const mix = <Value>(own: ArrayLike<Value>, other: ArrayLike<Value>): Value[] =>
    Array.from(own, (value, row) => (row < TRAINING_ROWS ? value : other[row]));
  const columns = kept.table.columns.map((column, position) => {
    const other = replacement.table.columns[position] as never;
    if (column.type === "number") {
      return { ...column, values: Float32Array.from(mix(column.values, (other as typeof column).values)) };
    }
    const reversed = categoryColumn(column.name, mix(textsOf(column), textsOf(other)).reverse());
    return { ...reversed, codes: reversed.codes.reverse() };
  });
  const labels = Uint8Array.from(mix(kept.labels, replacement.labels));
  return {
    ...kept,
    table: { rows: ROWS, columns },
    labels,
    groups: kept.groups.map((group) => 1000 - group),
  };
}

/** The checks for one spec. `contents` says what the test table holds; by default, all that the kind takes. */
export function conformanceChecks(subject: Spec, contents?: Contents): ConformanceCheck[] {
  const { role, definition } = kindNamed(subject.kind, "transform", "sampler", "learner");
  const spec = role === "learner" ? (subject as LearnerSpec) : pipeline([subject as StepSpec], probe());
  const takes = contents ?? ("takes" in definition ? definition.takes : undefined) ?? "numbers";
  const data = conformanceCohort(takes, ROWS, 1);
  const train = range(TRAINING_ROWS);
  const fields = fieldsOf(data.table);

  async function fit(...changes: Partial<FitTask>[]): Promise<FittedLearner[]> {
    const tasks = changes.map((change) => ({ spec, data, seed: 7, train, ...change }));
    return (await fitAll(tasks, createContext())).map(({ fitted }) => fitted as FittedLearner);
  }
  async function assertSameModel(change: Partial<FitTask>): Promise<void> {
    const files = (await fit({}, change)).map((fitted) =>
      exportModel(fitted, { fields, allowPatientRows: true }),
    );
    assert.ok(Buffer.compare(files[0], files[1]) === 0, "the exported models differ");
  }
  const weighted = (weight: (row: number) => number): Dataset => ({
    ...data,
    weights: data.weights.map((_, row) => weight(row)),
  });

  const checks: Record<string, () => Promise<void>> = {
    async "one seed gives one result, alone or beside other fits"() {
      const [alone] = await fit({});
      const [, together] = await fit({ seed: 8 }, {}, { seed: 9 });
      assert.deepEqual(together, alone);
    },
    async "the fit is plain data, and leaves its rows unchanged"() {
      const before = structuredClone(data);
      const [fitted] = await fit({ train: undefined });
      assert.deepEqual(structuredClone(fitted), fitted);
      assert.deepEqual(data, before);
    },
    async "a row's risk lies in [0, 1], whatever rows come with it"() {
      const [fitted] = await fit({});
      const risks = await predictRisks(fitted, data.table);
      assert.ok(risks.length === ROWS && risks.every((risk) => risk >= 0 && risk <= 1));
      const [alone] = await predictRisks(fitted, takeTableRows(data.table, Int32Array.of(ROWS - 1)));
      assert.ok(Math.abs(alone - risks[ROWS - 1]) < 1e-6, `${alone} alone, ${risks[ROWS - 1]} with others`);
    },
    async "ONNX gives the same risks"() {
      const [fitted] = await fit({});
      const difference = await onnxDifference(fitted, data.table);
      assert.ok(difference <= ONNX_TOLERANCE, `the risks differ by ${difference}`);
    },
    "rows of no weight are as good as absent": () =>
      assertSameModel({ data: weighted((row) => Number(row < TRAINING_ROWS)), train: undefined }),
    async "heavier positive rows raise the risks"() {
      const models = await fit({}, { data: weighted((row) => 1 + 7 * data.labels[row]) });
      const unseen = takeRows(data, range(ROWS).slice(TRAINING_ROWS)).table;
      const [plain, heavier] = await Promise.all(models.map((fitted) => predictRisks(fitted, unseen)));
      assert.ok(sumOf(heavier) > sumOf(plain), `${sumOf(heavier)} is not above ${sumOf(plain)}`);
    },
    "held-out rows and labels cannot matter": () =>
      assertSameModel({ data: withOtherTestRows(data, conformanceCohort(takes, ROWS, 2)) }),
  };
  return Object.entries(checks).map(([name, run]) => ({ name, run }));
}
