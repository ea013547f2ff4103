// The contests that every model has: its fit on each table, and its saved file's predictions.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Dataset,
  exportModel,
  type FittedLearner,
  fieldsOf,
  fitLearner,
  type LearnerSpec,
  numberColumn,
  numbersOf,
  openModel,
  predictRisks,
  type Table,
  takeTableRows,
} from "@islet/core";
import { ONNX_TOLERANCE, onnxDifference } from "@islet/core/conformance";
import { auc, createRandom, drawsBelow, range, take } from "@islet/numeric";
import { buildSpecs, loadModel } from "@islet/recipes";
import { type Contest, type PeerInputs, type Rival, repeated, type Work } from "./contest.ts";
import type { Script } from "./javascript-peers.ts";
import { scratchFile, settings } from "./settings.ts";
import { inputsOf, matrixOf, SIZES, type Size, splitOf } from "./tables.ts";

/** A Python object: its class, by module and name, and its arguments, which may hold more objects. */
export interface Python {
  readonly class: string;
  readonly [argument: string]: unknown;
}

export function sklearn(name: string, given: object = {}): Python {
  return { class: `sklearn.${name}`, ...given };
}

export function pipelineOf(...steps: Python[]): Python {
  return sklearn("pipeline.make_pipeline", { arguments: steps });
}

export interface Pairing {
  readonly spec: LearnerSpec;
  /** By library. Those that are left out on a table are slower than the others on the small one. */
  readonly peers: Readonly<Record<string, Python | undefined>>;
  /** Rivals in JavaScript, which are timed on the small table. */
  readonly scripts?: Readonly<Record<string, Script>>;
}

export interface Entry {
  readonly name: string;
  on(size: Size): Pairing;
  /** Tables that one side cannot finish. */
  readonly skips?: readonly Size[];
  /** True if it learns nothing until asked, so that its fit is timed with its held-out predictions. */
  readonly lazy?: boolean;
  /** True if it needs no scaling. */
  readonly unscaled?: boolean;
  /** True if it takes missing values. */
  readonly unfilled?: boolean;
}

/** An entry with one peer in scikit-learn, and the same settings on every table. */
export function entry(
  name: string,
  spec: LearnerSpec,
  peer: Python,
  more: Partial<Entry> & { mlJs?: Script } = {},
): Entry {
  const scripts = more.mlJs && { "ml.js": more.mlJs };
  return { name, on: () => ({ spec, peers: { "scikit-learn": peer }, scripts }), ...more };
}

function pythonRivals(peers: Pairing["peers"], peer: string, inputs: (model: Python) => PeerInputs): Rival[] {
  return Object.entries(peers).flatMap(([name, model]) =>
    model ? { name, peer, inputs: () => inputs(model) } : [],
  );
}

function splitInputs(...table: Parameters<typeof splitOf>): PeerInputs {
  const { training, testing } = splitOf(...table);
  const { x, y } = inputsOf(testing);
  return { ...inputsOf(training), test_x: x, test_y: y };
}

export function fileOf(fitted: FittedLearner, { table }: Dataset): Uint8Array {
  return exportModel(fitted, { fields: fieldsOf(table), allowPatientRows: true });
}

const PARITY_ROWS = 2000;

async function exportChecked(
  name: string,
  fitted: FittedLearner,
  testing: Dataset,
  folder: string,
): Promise<void> {
  const rows = range(Math.min(PARITY_ROWS, testing.table.rows));
  const difference = await onnxDifference(fitted, takeTableRows(testing.table, rows));
  if (!(difference <= ONNX_TOLERANCE)) throw new Error(`The ONNX risks of ${name} differ by ${difference}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name.replace(/\W+/g, "-")}.onnx`), fileOf(fitted, testing));
}

function fitting({ name, on, lazy }: Entry, size: Size): Contest {
  const { spec, peers, scripts = {} } = on(size);
  return {
    task: `${name}: fit`,
    table: size,
    prepare(): Work<[FittedLearner, Float64Array?]> {
      const { training, testing } = splitOf(size);
      return {
        async work() {
          // A new table each time, or trees would reuse the last run's bins.
          const fitted = await fitLearner(spec, { ...training, table: { ...training.table } });
          return lazy ? [fitted, await predictRisks(fitted, testing.table)] : [fitted];
        },
        async score([fitted, risks]) {
          if (settings.exportFolder)
            await exportChecked(`${name} ${size}`, fitted, testing, settings.exportFolder);
          return auc(testing.labels, risks ?? (await predictRisks(fitted, testing.table)));
        },
      };
    },
    rivals: [
      ...pythonRivals(peers, "models.fitting", (model) => ({ ...splitInputs(size), model, lazy })),
      ...Object.entries(size === "small" ? scripts : {}).map(([library, prepare]) => ({
        name: library,
        prepare: () => prepare(splitOf(size).training, splitOf(size).testing),
      })),
    ],
  };
}

/** A model with the filling and scaling that it needs, as a user would save it. */
export function wholeModel({ on, unscaled, unfilled }: Entry, size: Size): Pairing {
  const { spec, peers } = on(size);
  const steps = [
    ...(unfilled ? [] : [sklearn("impute.SimpleImputer", { strategy: "median" })]),
    ...(unscaled ? [] : [sklearn("preprocessing.StandardScaler")]),
  ];
  const piped = (model?: Python): Python | undefined =>
    model && steps.length > 0 ? pipelineOf(...steps, model) : model;
  const preparation = {
    impute: unfilled ? "none" : "median",
    indicators: false,
    scale: unscaled ? "none" : "standard",
    calibrate: "none",
  };
  return {
    spec: buildSpecs([spec], preparation)[0],
    peers: Object.fromEntries(Object.entries(peers).map(([library, model]) => [library, piped(model)])),
  };
}

/** Each cell is drawn from its column on its own. Repeated rows would let the processor memorise trees' branches. */
function newPatients(count: number): Table {
  const { table } = splitOf("medium", "numbers").testing;
  const random = createRandom(1);
  const drawn = numbersOf(table).map((values) => take(values, drawsBelow(random, table.rows, count)));
  return { rows: count, columns: table.columns.map(({ name }, at) => numberColumn(name, drawn[at])) };
}

const SINGLE_CALLS = 20;

function predicting(entry: Entry, rows: number): Contest {
  const { spec, peers } = wholeModel(entry, "medium");
  const calls = rows === 1 ? SINGLE_CALLS : 1;
  return {
    task: `${entry.name}: predict ${rows.toLocaleString("en-US")}`,
    table: "medium",
    async prepare() {
      const { training, testing } = splitOf("medium", "numbers");
      const { run } = await openModel(fileOf(await fitLearner(spec, training), training));
      const table = newPatients(rows);
      return repeated(calls, {
        work: () => run(table),
        score: async () => auc(testing.labels, new Float64Array(await run(testing.table))),
      });
    },
    rivals: pythonRivals(peers, "models.predicting", (model) => ({
      ...splitInputs("medium", "numbers"),
      model,
      asked: matrixOf(newPatients(rows)),
      calls,
    })),
  };
}

export function modelContests(entries: readonly Entry[]): Contest[] {
  return entries.flatMap((entry) => [
    ...SIZES.filter((size) => !entry.skips?.includes(size)).map((size) => fitting(entry, size)),
    predicting(entry, 1),
    predicting(entry, 100_000),
  ]);
}

/** Saving and loading, beside pickle. */
export function fileContests(entry: Entry): Contest[] {
  const { spec, peers } = wholeModel(entry, "medium");
  return (["save", "load"] as const).map((action) => ({
    task: `${entry.name}: ${action}`,
    table: "medium",
    async prepare(): Promise<Work<Uint8Array>> {
      const { training, testing } = splitOf("medium", "numbers");
      const fitted = await fitLearner(spec, training);
      const fields = fieldsOf(training.table);
      const path = scratchFile("model.onnx");
      const save = (): Uint8Array => {
        const bytes = exportModel(fitted, { fields, allowPatientRows: true });
        writeFileSync(path, bytes);
        return bytes;
      };
      const saved = save();
      return {
        work: action === "save" ? save : async () => (await loadModel(path)).close().then(() => saved),
        score: async (bytes) =>
          auc(testing.labels, new Float64Array(await (await openModel(bytes)).run(testing.table))),
      };
    },
    rivals: pythonRivals(peers, "models.pickling", (model) => ({
      ...splitInputs("medium", "numbers"),
      model,
      action,
    })),
  }));
}
