import { type Column, type Table, takeTableRows } from "@islet/core";
import { childSeed, createRandom, DEFAULT_SEED, dot, joinArrays } from "@islet/numeric";
import { exactPlan, sampledPlan, sampledRows } from "./coalitions.ts";
import type { Mixer, Mixtures } from "./mixer.ts";
import { bitsOfColumn, type ExplainOptions, type Predictor } from "./predictor.ts";

export interface ShapOptions extends ExplainOptions {
  /** With up to this many columns, every coalition is tried. */
  readonly exactUpTo?: number;
  /** Otherwise, this many pairs of random orders for each background row; at least 2. */
  readonly rounds?: number;
  /** The background rows' shares, which add up to 1. They are equal by default. */
  readonly weights?: Float64Array;
  /** A quicker way than `predict` to the risks of mixtures. It is given a table of the patients and then the background. */
  readonly mixerOf?: (rows: Table) => Promise<Mixer>;
}

export interface Shap {
  /** The mean risk of the background. */
  readonly base: number;
  readonly risks: Float64Array;
  /** For each column, each patient's contribution. With the base they add up to that patient's risk. */
  readonly values: readonly Float64Array[];
  /** Their standard errors from sampling orders, for this background. */
  readonly errors: readonly Float64Array[];
  readonly exact: boolean;
}

const ROWS_PER_BATCH = 8192;

/** A view of a column's first rows. */
function headOf(column: Column, rows: number): Column {
  return column.type === "number"
    ? { ...column, values: column.values.subarray(0, rows) }
    : { ...column, codes: column.codes.subarray(0, rows) };
}

/**
 * Interventional SHAP on the probability scale, for the `patients` against the `background`, both of which
 * are rows of `table`. Each background row gets its own random orders, so their errors average out.
 */
export async function shap(
  predict: Predictor,
  table: Table,
  patients: Int32Array,
  background: Int32Array,
  options: ShapOptions = {},
): Promise<Shap> {
  const { exactUpTo = 10, rounds = 2, seed = DEFAULT_SEED, onProgress } = options;
  const { weights = new Float64Array(background.length).fill(1 / background.length) } = options;
  const sample = takeTableRows(table, joinArrays([patients, background]));
  const bits = sample.columns.map(bitsOfColumn);
  const whole: Mixer = { columns: [...bits.keys()], run: (batch) => predict(batch) };
  const mixer = (await options.mixerOf?.(sample)) ?? whole;
  const exact = bits.length <= exactUpTo;
  const risks = Float64Array.from(await predict(sample));
  const [values, variances] = [0, 1].map(() => bits.map(() => new Float64Array(patients.length)));

  const capacity = ROWS_PER_BATCH + (exact ? 2 ** bits.length : sampledRows(bits.length, rounds));
  const read = { ...sample, columns: mixer.columns.map((column) => sample.columns[column]) };
  const batch = takeTableRows(read, new Int32Array(capacity));
  const cells = batch.columns.map(bitsOfColumn);
  let pending: Mixtures[] = [];
  let used = 0;

  async function flush(): Promise<void> {
    const columns = [...sample.columns];
    for (const [at, column] of batch.columns.entries()) columns[mixer.columns[at]] = headOf(column, used);
    const mixed = used > 0 ? await mixer.run({ rows: used, columns }, pending) : [];
    for (const { patient, other, differing, plan, first } of pending) {
      const weight = weights[other - patients.length];
      plan.read(
        (row) => mixed[first + row],
        risks[patient],
        risks[other],
        (position, value, variance) => {
          values[differing[position]][patient] += value * weight;
          variances[differing[position]][patient] += variance * weight ** 2;
        },
      );
    }
    pending = [];
    used = 0;
  }

  for (const [patient, row] of patients.entries()) {
    const random = createRandom(childSeed(seed, "orders", row));
    for (let other = patients.length; other < sample.rows; other++) {
      const differing = [...bits.keys()].filter((column) => bits[column][patient] !== bits[column][other]);
      const count = differing.length;
      if (count === 0) continue;
      const plan =
        exact || 2 ** count - 2 <= sampledRows(count, rounds)
          ? exactPlan({ columns: bits.length, differing })
          : sampledPlan({ columns: bits.length, differing }, rounds, random);
      for (let at = 0, position = 0; at < cells.length; at++) {
        const column = mixer.columns[at];
        while (differing[position] < column) position++;
        if (differing[position] === column)
          plan.write(position, bits[column][patient], bits[column][other], cells[at], used);
        else cells[at].fill(bits[column][patient], used, used + plan.rows);
      }
      pending.push({ patient, other, differing, plan, first: used });
      used += plan.rows;
      if (used < ROWS_PER_BATCH) continue;
      await flush();
      onProgress?.((patient + (other - patients.length) / background.length) / patients.length);
    }
  }
  await flush();
  const errors = variances.map((column) => column.map(Math.sqrt));
  const base = dot(weights, risks.subarray(patients.length));
  return { base, risks: risks.slice(0, patients.length), values, errors, exact };
}

/** The same background's values for one group of patients after another. */
export function joinShap(parts: readonly Shap[]): Shap {
  const joined = (key: "values" | "errors"): Float64Array[] =>
    parts[0][key].map((_, column) => joinArrays(parts.map((part) => part[key][column])));
  return {
    ...parts[0],
    risks: joinArrays(parts.map(({ risks }) => risks)),
    values: joined("values"),
    errors: joined("errors"),
  };
}
