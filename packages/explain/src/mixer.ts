// The risks of mixtures of two rows: by running the whole model on them, or with its sums worked out here.
import type { Table } from "@islet/core";
import type { ModelInParts, Sum } from "@islet/core/model-file";
import type { Plan } from "./coalitions.ts";
import { type Separable, separableSums } from "./sources.ts";
import { adderOf } from "./sums.ts";

/** The mixtures of one patient and one background row. */
export interface Mixtures {
  /** Their rows in the table. */
  readonly patient: number;
  readonly other: number;
  /** The columns in which the two differ. */
  readonly differing: readonly number[];
  readonly plan: Plan;
  /** Where they start in a batch. */
  readonly first: number;
}

export interface Mixer {
  /** The columns of a batch that must be filled in, in ascending order. */
  readonly columns: readonly number[];
  run(batch: Table, mixtures: readonly Mixtures[]): Promise<ArrayLike<number>>;
}

/** For each period, each row's terms and their sources, laid out as a `Pair` has them. */
function periodsOf(
  { terms, sources }: Separable,
  { width }: Sum,
): { rows: Float64Array[]; sources: Int32Array }[] {
  return Array.from({ length: sources.length / width }, (_, period) => {
    const ofPeriod = sources.subarray(period * width, (period + 1) * width);
    const rows = Array.from({ length: terms.length / sources.length }, (_, row) => {
      const values = new Float64Array(2 * width);
      for (let term = 0; term < width; term++) {
        values[term] = terms[row * sources.length + period * width + term];
        values[width + term] = Number.isNaN(values[term]) ? -Infinity : values[term];
      }
      return values;
    });
    return { rows, sources: Int32Array.of(...ofPeriod, ...ofPeriod) };
  });
}

/** For mixtures of the rows of a small table. */
export async function structuredMixer(model: ModelInParts, table: Table): Promise<Mixer> {
  const separable = await separableSums(model, table);
  const remainder = await model.after(separable.map(({ at }) => at));
  const sums = separable.map((sum) => ({
    adder: adderOf(model.sums[sum.at], table.columns.length),
    periods: periodsOf(sum, model.sums[sum.at]),
  }));
  return {
    columns: remainder.columns.toSorted((a, b) => a - b),
    run(batch, mixtures) {
      const totals = sums.map(({ adder, periods }) => {
        const all = new Float64Array(periods.length * batch.rows);
        for (const [period, { rows, sources }] of periods.entries())
          for (const { patient, other, plan, first } of mixtures)
            plan.add(
              adder,
              { from: rows[other], to: rows[patient], sources },
              all,
              period * batch.rows + first,
            );
        return all;
      });
      return remainder.run(batch, totals);
    },
  };
}
