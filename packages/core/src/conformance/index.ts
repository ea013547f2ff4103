// What every transform, sampler and learner must do. The checks throw, so any test runner can run them.

import assert from "node:assert/strict";
import { joinArrays, linearScores, logistic, range, sumOf } from "@islet/numeric";
import { type Dataset, takeRows } from "../dataset.ts";
import { fitAll } from "../executor/fit-all.ts";
import { formOf, partsOf, predictRisks } from "../fitting/fitted.ts";
import { pipeline } from "../fitting/pipeline.ts";
import { exportModel } from "../model-file/export-model.ts";
import { openModel } from "../model-file/open-model.ts";
import { BINARY } from "../outcomes/binary/kind.ts";
import { kindOf, type Outcome, type OutcomeType } from "../outcomes/registry.ts";
import { cellsOfOutcome, withCells } from "../outcomes/rows.ts";
import { fieldsOf } from "../schema/fields.ts";
import type { Spec, StepSpec } from "../spec-types.ts";
import { createContext } from "../specs/context.ts";
import type { FitTask } from "../specs/executor.ts";
import type { FittedLearner } from "../specs/kind.ts";
import { checkSpec, kindNamed, kindsIn } from "../specs/spec.ts";
import { rawForm, valuesOf } from "../specs/terms.ts";
import { categoryColumn, cellsOf, numberColumn, type Table, takeTableRows, textsOf } from "../table.ts";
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

const WEIGHT_TOLERANCE = 1e-4;

function largestDifference(one: Float64Array, other: ArrayLike<number>): number {
  return one.reduce((most, risk, row) => Math.max(most, Math.abs(risk - other[row])), 0);
}

/** Found by their shape, which only this check may do. */
function fitsWithin(value: unknown): unknown[] {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return [];
  const isFit = "role" in value && "kind" in value && "state" in value;
  return [...(isFit ? [value] : []), ...Object.values(value).flatMap(fitsWithin)];
}

function fileOf(fitted: FittedLearner, table: Table, outcome: Outcome): Uint8Array {
  return exportModel(fitted, {
    fields: fieldsOf(table),
    allowPatientRows: true,
    ...kindOf(outcome).saved(outcome, 0.5),
  });
}

/** The largest difference between in-process risks and those of the exported file. */
export async function onnxDifference(
  fitted: FittedLearner,
  table: Table,
  outcome: Outcome = BINARY,
): Promise<number> {
  const model = await openModel(fileOf(fitted, table, outcome));
  const [exported, direct] = await Promise.all([model.run(table), predictRisks(fitted, table)]);
  await model.close();
  return largestDifference(direct, exported);
}

/** The training rows of `kept` and the other rows of `replacement`, with levels and groups numbered afresh. */
function withOtherTestRows(kept: Dataset, replacement: Dataset): Dataset {
  const mix = <Value>(first: ArrayLike<Value>, other: ArrayLike<Value>): Value[] =>
    Array.from(first, (value, row) => (row < TRAINING_ROWS ? value : other[row]));
  const columns = kept.table.columns.map((column, position) => {
    const other = replacement.table.columns[position];
    if (column.type === "number" || other.type === "number")
      return numberColumn(column.name, mix(cellsOf(column), cellsOf(other)));
    const reversed = categoryColumn(column.name, mix(textsOf(column), textsOf(other)).reverse());
    return { ...reversed, codes: reversed.codes.reverse() };
  });
  const otherCells = cellsOfOutcome(replacement.outcome);
  const labels = Uint8Array.from(mix(kept.labels, replacement.labels));
  return {
    ...kept,
    table: { rows: ROWS, columns },
    labels,
    outcome: withCells(kept.outcome, (cells, at) =>
      cells.map((cell, row) => (row < TRAINING_ROWS ? cell : otherCells[at][1][row])),
    ),
    groups: kept.groups.map((group) => 1000 - group),
  };
}

/** The checks for one spec. `contents` says what the test table holds; by default, all that the kind takes. The default `type` of outcome is the first that it takes. */
export function conformanceChecks(
  subject: Spec,
  contents?: Contents,
  type?: OutcomeType,
): ConformanceCheck[] {
  const { role, definition } = kindNamed(subject.kind, "transform", "sampler", "learner");
  const spec = checkSpec(role === "learner" ? subject : pipeline([subject as StepSpec], probe()), "learner");
  const takes = contents ?? ("takes" in definition ? definition.takes : undefined) ?? "numbers";
  const { outcomes } = definition;
  const firstTaken = typeof outcomes === "object" ? outcomes[0] : undefined;
  const data = conformanceCohort(takes, ROWS, 1, type ?? firstTaken);
  const { outcome } = data;
  const train = range(TRAINING_ROWS);

  async function fit(...changes: Partial<FitTask>[]): Promise<FittedLearner[]> {
    const tasks = changes.map((change) => ({ spec, data, seed: 7, train, ...change }));
    return (await fitAll(tasks, createContext())).flatMap(({ fitted }) => fitted ?? []);
  }
  async function assertSameModel(change: Partial<FitTask>): Promise<void> {
    const files = (await fit({}, change)).map((fitted) => fileOf(fitted, data.table, outcome));
    assert.ok(Buffer.compare(files[0], files[1]) === 0, "the exported models differ");
  }
  async function risksAfter(...changes: Partial<FitTask>[]): Promise<Float64Array[]> {
    return Promise.all((await fit(...changes)).map((fitted) => predictRisks(fitted, data.table)));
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
    async "a row's risk lies in [0, 1] and never falls with time, whatever rows come with it"() {
      const [fitted] = await fit({});
      const risks = await predictRisks(fitted, data.table);
      assert.ok(risks.length === ROWS * kindOf(outcome).meanRisks(data).length);
      const least = (at: number): number => ("horizons" in outcome ? (risks[at - ROWS] ?? 0) : 0);
      assert.ok(risks.every((risk, at) => risk >= least(at) && risk <= 1));
      const [alone] = await predictRisks(fitted, takeTableRows(data.table, Int32Array.of(ROWS - 1)));
      assert.ok(Math.abs(alone - risks[ROWS - 1]) < 1e-6, `${alone} alone, ${risks[ROWS - 1]} with others`);
    },
    async "ONNX gives the same risks"() {
      const [fitted] = await fit({});
      const difference = await onnxDifference(fitted, data.table, outcome);
      assert.ok(difference <= ONNX_TOLERANCE, `the risks differ by ${difference}`);
    },
    "rows of no weight are as good as absent": () =>
      assertSameModel({ data: weighted((row) => Number(row < TRAINING_ROWS)), train: undefined }),
    async "a weight of 2 is a doubled row, unless the fit draws at random or counts rows"() {
      if ([...kindsIn(spec)].some((kind) => "countsRows" in kind.definition && kind.definition.countsRows))
        return;
      const twice = train.filter((row) => row % 3 === 0 || data.labels[row] > row % 2);
      const ways = [
        { data: weighted((row) => 1 + Number(twice.includes(row))) },
        { train: joinArrays([train, twice]).sort() },
      ];
      const [heavier, doubled] = await risksAfter(...ways);
      const difference = largestDifference(heavier, doubled);
      if (difference <= WEIGHT_TOLERANCE) return;
      // A choice among a few settings may be the same for several seeds.
      for (let seed = 8; seed < 20; seed++) {
        const again = await risksAfter(...ways.map((way) => ({ ...way, seed })));
        if (largestDifference(heavier, again[0]) + largestDifference(doubled, again[1]) > 0) return;
      }
      assert.fail(`the risks differ by ${difference}`);
    },
    async "its terms, if it gives any, add up to its risks"() {
      const [fitted] = await fit({});
      const form = formOf(fitted, rawForm(data.table));
      // With a competing event, a risk needs a second equation.
      if (!form?.linear || form.linear.baseline) return;
      const columns = form.terms.map(({ expression, centre, spread }) =>
        Float32Array.from(valuesOf(expression, data.table), (value) => (value - centre) / spread),
      );
      const byHand = linearScores(form.linear, columns, ROWS).map((score) =>
        logistic(form.shift + form.slope * score),
      );
      const risks = await predictRisks(fitted, data.table);
      // A value that is estimated from the other columns cannot be worked out by hand.
      const expected = byHand.map((risk, row) => risk || risks[row]);
      const difference = largestDifference(risks, expected);
      assert.ok(difference <= WEIGHT_TOLERANCE, `the risks differ by ${difference}`);
    },
    async "its children are all the fits that it holds"() {
      const [fitted] = await fit({});
      assert.deepEqual(new Set(partsOf(fitted)), new Set(fitsWithin(fitted)));
    },
    async "heavier positive rows raise the risks"() {
      const models = await fit({}, { data: weighted((row) => 1 + 7 * data.labels[row]) });
      const unseen = takeRows(data, range(ROWS).slice(TRAINING_ROWS)).table;
      const [plain, heavier] = await Promise.all(models.map((fitted) => predictRisks(fitted, unseen)));
      assert.ok(sumOf(heavier) > sumOf(plain), `${sumOf(heavier)} is not above ${sumOf(plain)}`);
    },
    "held-out rows and labels cannot matter": () =>
      assertSameModel({ data: withOtherTestRows(data, conformanceCohort(takes, ROWS, 2, outcome.type)) }),
  };
  return Object.entries(checks).map(([name, run]) => ({ name, run }));
}
