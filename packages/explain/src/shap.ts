import { type Table, takeTableRows } from "@islet/core";
import { childSeed, createRandom, DEFAULT_SEED, sumOf } from "@islet/numeric";
import { exactPlan, type Plan, sampledPlan, sampledRows } from "./coalitions.ts";
import { bitsOfColumn, type ExplainOptions, type Predictor } from "./predictor.ts";

export interface ShapOptions extends ExplainOptions {
  /** With up to this many columns, every coalition is tried. */
  readonly exactUpTo?: number;
  /** Otherwise, this many pairs of random orders for each background row; at least 2. */
  readonly rounds?: number;
  /** The background rows' shares, which add up to 1. They are equal by default. */
  readonly weights?: Float64Array;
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

interface Pending {
  readonly patient: number;
  readonly other: number;
  readonly differing: readonly number[];
  readonly plan: Plan;
  readonly first: number;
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
  const bits = table.columns.map(bitsOfColumn);
  const exact = bits.length <= exactUpTo;
  const risks = Float64Array.from(await predict(takeTableRows(table, patients)));
  const backgroundRisks = await predict(takeTableRows(table, background));
  const [values, variances] = [0, 1].map(() => bits.map(() => new Float64Array(patients.length)));

  const capacity = ROWS_PER_BATCH + (exact ? 2 ** bits.length : sampledRows(bits.length, rounds));
  const batch = takeTableRows(table, new Int32Array(capacity));
  const cells = batch.columns.map(bitsOfColumn);
  let pending: Pending[] = [];
  let used = 0;

  async function flush(): Promise<void> {
    const columns = batch.columns.map((column) =>
      column.type === "number"
        ? { ...column, values: column.values.subarray(0, used) }
        : { ...column, codes: column.codes.subarray(0, used) },
    );
    const mixed = used > 0 ? await predict({ rows: used, columns }) : [];
    for (const { patient, other, differing, plan, first } of pending) {
      plan.read(
        (row) => mixed[first + row],
        risks[patient],
        backgroundRisks[other],
        (position, value, variance) => {
          values[differing[position]][patient] += value * weights[other];
          variances[differing[position]][patient] += variance * weights[other] ** 2;
        },
      );
    }
    pending = [];
    used = 0;
  }

  for (const [patient, row] of patients.entries()) {
    const random = createRandom(childSeed(seed, "orders", row));
    for (const [other, otherRow] of background.entries()) {
      const differing = [...bits.keys()].filter((column) => bits[column][row] !== bits[column][otherRow]);
      const count = differing.length;
      const plan =
        exact || 2 ** count - 2 <= Math.max(0, sampledRows(count, rounds))
          ? exactPlan(count)
          : sampledPlan(count, rounds, random);
      for (let column = 0, position = 0; column < bits.length; column++) {
        if (differing[position] === column)
          plan.write(position++, bits[column][row], bits[column][otherRow], cells[column], used);
        else cells[column].fill(bits[column][row], used, used + plan.rows);
      }
      if (count > 0) pending.push({ patient, other, differing, plan, first: used });
      used += plan.rows;
      if (used < ROWS_PER_BATCH) continue;
      await flush();
      onProgress?.((patient + other / background.length) / patients.length);
    }
  }
  await flush();
  const errors = variances.map((own) => own.map(Math.sqrt));
  return {
    base: sumOf(weights.map((weight, at) => weight * backgroundRisks[at])),
    risks,
    values,
    errors,
    exact,
  };
}
