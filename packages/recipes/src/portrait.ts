// The cohort as a report describes it. It holds only aggregates, and no count under 5.
import {
  type CategoryColumn,
  countBelow,
  type Dataset,
  type Field,
  gapCount,
  gramOf,
  LEAST_CATEGORY_ROWS,
  levelCounts,
  momentsOf,
  type NumberColumn,
  quantileOfSorted,
  quantilesOf,
  rowsByClass,
  sortedWithin,
  sumOf,
  take,
} from "@islet/core";

/** Each pair is for the rows without the outcome, and then for those with it. */
export interface ColumnPortrait {
  readonly name: string;
  readonly label: string;
  readonly gaps: number;
  readonly quartiles?: readonly (readonly number[] | null)[];
  readonly histogram?: { readonly edges: readonly number[]; readonly shares: readonly (readonly number[])[] };
  readonly categories?: readonly { readonly name: string; readonly counts: readonly (number | null)[] }[];
}

export interface Portrait {
  readonly columns: readonly ColumnPortrait[];
  readonly correlations: {
    readonly names: readonly string[];
    readonly values: readonly (readonly number[])[];
  };
}

const MOST_COLUMNS = 100;
const MOST_CATEGORIES = 8;
const MOST_CORRELATED = 20;

function shown(counts: number[]): (number | null)[] {
  return counts.some((count) => count > 0 && count < LEAST_CATEGORY_ROWS) ? [null, null] : counts;
}

const short = (value: number): number => Number(value.toPrecision(3));

/** Whether each distinct value of a sorted array passes a test. */
function distinctPass(sorted: Float32Array, test: (value: number) => boolean): boolean {
  for (let at = 0; at < sorted.length; at = countBelow(sorted, sorted[at], true))
    if (!test(sorted[at])) return false;
  return true;
}

function histogramOf(values: Float32Array, byClass: readonly Float32Array[]): ColumnPortrait["histogram"] {
  const rows = byClass[0].length + byClass[1].length;
  const tail = Math.max(0.01, LEAST_CATEGORY_ROWS / rows);
  const [low, high] = quantilesOf(values, [tail, 1 - tail]).map(short);
  if (tail > 0.2 || !(high > low)) return undefined;
  const wanted = Math.min(20, Math.max(4, Math.floor(Math.min(byClass[0].length, byClass[1].length) / 14)));
  // Whole numbers get bins of a whole width, or some bins would hold more values than others.
  const width = byClass.every((own) => distinctPass(own, Number.isInteger))
    ? Math.ceil((high - low + 1) / wanted)
    : (high - low) / wanted;
  const bins = Math.min(wanted, Math.ceil((high - low + 1e-9) / width));
  const edges = Array.from({ length: bins + 1 }, (_, bin) => low + bin * width);
  const shares = byClass.map((own) => {
    const counts = edges
      .slice(1)
      .map((edge, bin) => countBelow(own, edge, false) - countBelow(own, edges[bin], false));
    return counts.map((count) => (count < LEAST_CATEGORY_ROWS ? 0 : short(count / own.length)));
  });
  return { edges, shares };
}

function numberPortrait({ values }: NumberColumn, classes: readonly Int32Array[]): Partial<ColumnPortrait> {
  const byClass = sortedWithin(values, classes);
  if (byClass.every((own) => distinctPass(own, (value) => value === 0 || value === 1))) {
    return {
      categories: [{ name: "1", counts: shown(byClass.map((own) => sumOf(own))) }],
    };
  }
  const quartiles = byClass.map((own) =>
    own.length < 2 * LEAST_CATEGORY_ROWS
      ? null
      : [0.25, 0.5, 0.75].map((share) => short(quantileOfSorted(own, share))),
  );
  return { quartiles, histogram: histogramOf(values, byClass) };
}

function categoryPortrait(
  column: CategoryColumn,
  field: Field,
  classes: readonly Int32Array[],
): Partial<ColumnPortrait> {
  const byClass = classes.map((rows) => levelCounts({ ...column, codes: take(column.codes, rows) }));
  const listed =
    field.type === "category" ? field.categories.map((name, at) => ({ name, share: field.shares[at] })) : [];
  const commonest = listed.toSorted((a, b) => b.share - a.share).slice(0, MOST_CATEGORIES);
  return {
    categories: listed
      .filter((one) => commonest.includes(one))
      .map(({ name }) => ({
        name,
        counts: shown(byClass.map((counts) => counts[column.levels.indexOf(name)])),
      })),
  };
}

function correlationsOf(columns: readonly NumberColumn[], weights: Float64Array): number[][] {
  const centred = columns.map(({ values }) => {
    const { mean } = momentsOf(values, weights);
    const own = new Float32Array(values.length);
    for (let row = 0; row < own.length; row++) own[row] = values[row] - mean || 0;
    return own;
  });
  const { values, width } = gramOf(centred, weights);
  return columns.map((_, i) =>
    columns.map(
      (_other, j) =>
        Math.round((100 * values[i * width + j]) / Math.sqrt(values[i * width + i] * values[j * width + j])) /
          100 || 0,
    ),
  );
}

export function portraitOf({ table, labels, weights }: Dataset, fields: readonly Field[]): Portrait {
  const classes = rowsByClass(labels);
  const columns = table.columns.slice(0, MOST_COLUMNS).map((column, at) => {
    const { name, label = name, unit } = fields[at];
    const gaps = gapCount(column);
    return {
      name,
      label: unit ? `${label} (${unit})` : label,
      gaps,
      ...(column.type === "number"
        ? numberPortrait(column, classes)
        : categoryPortrait(column, fields[at], classes)),
    };
  });
  const numeric = [...columns.keys()].filter((at) => columns[at].quartiles).slice(0, MOST_CORRELATED);
  const values = correlationsOf(
    numeric.map((at) => table.columns[at] as NumberColumn),
    weights,
  );
  return {
    columns,
    correlations: { names: numeric.map((at) => fields[at].label ?? fields[at].name), values },
  };
}
