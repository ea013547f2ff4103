// Table 1: the cohort as a report describes it, with one row for each patient.

import {
  type CategoryColumn,
  type Column,
  categoryColumn,
  countedSum,
  type Dataset,
  type Field,
  levelCounts,
  type NumberColumn,
  rowPerPatient,
  rowsByClass,
  takeRows,
} from "@islet/core";
import { hiddenRows, isSmallCount, LEAST_PATIENTS, namedLevels, showsFewPatients } from "@islet/core/schema";
import { patientWeights } from "@islet/evaluation";
import {
  areEqual,
  countBelow,
  gramOf,
  math,
  momentsOf,
  quantileOfSorted,
  quantilesOf,
  range,
  sortedWithin,
  sumOf,
  take,
  variesOver,
} from "@islet/numeric";

/** Each pair is for the patients without the outcome, and then for those with it. What may not be shown is null. */
export interface TableOneColumn {
  readonly name: string;
  readonly label: string;
  /** The patients with no value. */
  readonly gaps: number;
  readonly measured: readonly number[];
  /** A third entry is for all patients. */
  readonly quartiles?: readonly (readonly number[] | null)[];
  readonly histogram?: { readonly edges: readonly number[]; readonly shares: readonly (readonly number[])[] };
  readonly categories?: readonly {
    readonly name: string;
    readonly counts: readonly (number | null)[];
    readonly total: number | null;
    /** With sampling weights: the weighted shares, of which the third is for all patients. */
    readonly shares?: readonly (number | null)[];
  }[];
}

export interface TableOne {
  readonly columns: readonly TableOneColumn[];
  readonly correlations: {
    readonly names: readonly string[];
    readonly values: readonly (readonly number[])[];
  };
}

/** The rows of each outcome, and their weights if those differ. */
interface Classes {
  readonly rows: readonly Int32Array[];
  readonly weights?: Float64Array;
  /** In a table of frequencies, each row's patients. `weights` include them. */
  readonly counts?: Float64Array;
  /** Whether patients differ in weight. */
  readonly isWeighted: boolean;
}

/** Of some rows, the patients in each slot. */
function patientsBySlot(
  rows: Int32Array,
  counts: Float64Array,
  slots: number,
  slotOf: (row: number) => number,
): number[] {
  const totals = new Array<number>(slots).fill(0);
  for (const row of rows) if (slotOf(row) >= 0 && slotOf(row) < slots) totals[slotOf(row)] += counts[row];
  return totals;
}

/** Of the rows with a value, the weighted share in each of some slots. A row with no value is in slot -1. */
function weightedShares(
  rows: Int32Array,
  weights: Float64Array,
  slots: number,
  slotOf: (row: number) => number,
): number[] {
  const totals = new Float64Array(slots + 2);
  for (const row of rows) totals[Math.min(slots, slotOf(row)) + 1] += weights[row];
  return Array.from(totals.subarray(1, -1), (total) => short(total / sumOf(totals.subarray(1))) || 0);
}

type Description = Omit<TableOneColumn, "name" | "label" | "gaps">;

const QUARTERS = [0.25, 0.5, 0.75];
const MOST_HISTOGRAMS = 100;
const MOST_CORRELATED = 20;
/** Whole numbers with no more values than this are codes, and are counted. */
const MOST_CODES = 5;

const short = (value: number): number => Number(value.toPrecision(3));

function histogramOf(
  values: Float32Array,
  byClass: readonly Float32Array[],
  sizes: readonly number[],
  classes: Classes,
): TableOneColumn["histogram"] {
  const rows = sumOf(sizes);
  const tail = Math.max(0.01, LEAST_PATIENTS / rows);
  const [low, high] = quantilesOf(values, [tail, 1 - tail], classes.counts);
  if (tail > 0.2 || !(high > low)) return undefined;
  const wanted = Math.min(20, Math.max(4, Math.floor(Math.min(...sizes) / 14)));
  // Bins have a round width, and a whole one for whole numbers, or some would hold more values than others.
  const least = byClass.every((measured) => measured.every(Number.isInteger))
    ? Math.max(1, (high - low) / wanted)
    : (high - low) / wanted;
  const unit = math.pow(10, Math.floor(math.log10(least)));
  const width = unit * ([1, 2, 5].find((step) => step * unit >= least) ?? 10);
  const [first, last] = [low, high].map((end) => Math.floor(end / width + 1e-4));
  const edges = Array.from({ length: last - first + 2 }, (_, bin) =>
    Number(((first + bin) * width).toPrecision(10)),
  );
  const bounds = new Float32Array(edges);
  const binOf = (row: number): number =>
    Number.isNaN(values[row]) ? -1 : (countBelow(bounds, values[row], true) || Infinity) - 1;
  const shares = byClass.map((measured, label) => {
    const counts = classes.counts
      ? patientsBySlot(classes.rows[label], classes.counts, edges.length - 1, binOf)
      : edges
          .slice(1)
          .map(
            (edge, bin) =>
              countBelow(measured, Math.fround(edge), false) -
              countBelow(measured, Math.fround(edges[bin]), false),
          );
    const hidden = hiddenRows(
      counts.map((count) => [count]),
      [sizes[label] - sumOf(counts)],
    );
    const weighted =
      classes.weights && weightedShares(classes.rows[label], classes.weights, counts.length, binOf);
    return counts.map((count, bin) =>
      hidden[bin] ? 0 : (weighted?.[bin] ?? (short(count / sizes[label]) || 0)),
    );
  });
  return { edges, shares };
}

/** To three digits, or as many more as show the distance between them. */
function quartilesOf(sorted: Float32Array, weighted?: number[]): number[] | null {
  if (sorted.length < 2 * LEAST_PATIENTS) return null;
  const quartiles = weighted ?? QUARTERS.map((share) => quantileOfSorted(sorted, share));
  const spread = quartiles[2] - quartiles[0] || Math.abs(quartiles[1]) / 100;
  const digits = (value: number): number =>
    Math.floor(math.log10(Math.abs(value))) - Math.floor(math.log10(spread)) + 2 || 0;
  return quartiles.map((value) => Number(value.toPrecision(Math.min(7, Math.max(3, digits(value))))));
}

function describeCategory(
  column: CategoryColumn,
  { rows: classes, weights, counts: patients, isWeighted }: Classes,
): Description {
  const byClass = classes.map((rows) =>
    patients
      ? patientsBySlot(rows, patients, column.levels.length, (row) => column.codes[row])
      : levelCounts({ ...column, codes: take(column.codes, rows) }),
  );
  const measured = byClass.map(sumOf);
  const { named } = namedLevels(column, undefined);
  const listed = named.map((level) => byClass.map((counts) => counts[level]));
  const cells = [
    ...listed,
    measured.map((total, label) => total - sumOf(listed.map((counts) => counts[label]))),
  ];
  const totals = cells.map(sumOf);
  const hidesTotal = hiddenRows(
    totals.map((total) => [total]),
    [0],
  );
  const hidesCells = hiddenRows(cells, [0, 0]);
  const slots = column.levels.map((_, level) =>
    named.includes(level) ? named.indexOf(level) : named.length,
  );
  const weighted =
    weights && isWeighted
      ? [...classes, range(weights.length)].map((rows) =>
          weightedShares(rows, weights, cells.length, (row) => slots[column.codes[row]] ?? -1),
        )
      : undefined;
  const categories = [...named.map((level) => column.levels[level]), "(other)"].map((name, row) => ({
    name,
    counts: hidesCells[row] || hidesTotal[row] ? [null, null] : cells[row],
    total: hidesTotal[row] ? null : totals[row],
    shares: weighted?.map((ofClass, at) =>
      hidesTotal[row] || (hidesCells[row] && at < 2) ? null : ofClass[row],
    ),
  }));
  return {
    measured,
    categories: categories.filter((_, row) => totals[row] > 0 && !isSmallCount(totals[row])),
  };
}

function describeCodes({ name, values }: NumberColumn, classes: Classes): Description {
  const seen: number[] = [];
  const codes = new Int32Array(values.length);
  for (let row = 0; row < codes.length; row++) {
    let code = 0;
    while (code < seen.length && seen[code] !== values[row]) code++;
    codes[row] = Number.isNaN(values[row]) ? -1 : code < seen.length ? code : seen.push(values[row]) - 1;
  }
  const levels = categoryColumn(
    name,
    seen.map((value) => String(Number(value.toPrecision(7)))),
  );
  const column = { ...levels, codes: codes.map((code) => (code < 0 ? code : levels.codes[code])) };
  const { measured, categories = [] } = describeCategory(column, classes);
  if (!column.levels.every((level) => level === "0" || level === "1")) return { measured, categories };
  const count = column.levels.includes("1") ? null : 0;
  return {
    measured,
    categories: [
      categories.find((category) => category.name === "1") ?? {
        name: "1",
        counts: [count, count],
        total: count,
      },
    ],
  };
}

function describe(column: Column, classes: Classes, drawn: boolean): Description {
  if (column.type === "category") return describeCategory(column, classes);
  const { values } = column;
  const areCodes =
    !variesOver(values, MOST_CODES) &&
    (!variesOver(values, 2) || values.every((value) => !(Math.abs(value % 1) > 0)));
  if (areCodes) return describeCodes(column, classes);
  const { weights, counts } = classes;
  const parts = [...classes.rows, range(values.length)];
  const sorted = sortedWithin(values, parts);
  const byClass = sorted.slice(0, 2);
  const measured = counts
    ? classes.rows.map((rows) =>
        sumOf(
          take(
            counts,
            rows.filter((row) => !Number.isNaN(values[row])),
          ),
        ),
      )
    : byClass.map(({ length }) => length);
  if (showsFewPatients(values, undefined)) return { measured, quartiles: [null, null, null] };
  return {
    measured,
    quartiles: sorted.map((ofClass, at) =>
      quartilesOf(
        ofClass,
        weights && quantilesOf(take(values, parts[at]), QUARTERS, take(weights, parts[at])),
      ),
    ),
    histogram: drawn ? histogramOf(values, byClass, measured, classes) : undefined,
  };
}

function correlationsOf(columns: readonly NumberColumn[], weights: Float64Array): number[][] {
  const centred = columns.map(({ values }) => {
    const { mean } = momentsOf(values, weights);
    const deviations = new Float32Array(values.length);
    for (let row = 0; row < deviations.length; row++) deviations[row] = values[row] - mean || 0;
    return deviations;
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

export function tableOneOf(data: Dataset, fields: readonly Field[]): TableOne {
  const people = data.patients ? takeRows(data, rowPerPatient(data)) : data;
  const { table, labels, weights, counts } = people;
  const isWeighted = !areEqual(patientWeights(people));
  const classes = { rows: rowsByClass(labels), weights: isWeighted ? weights : counts, counts, isWeighted };
  const columns = table.columns.map((column, at) => {
    const { name, label = name, unit } = fields[at];
    const description = describe(column, classes, at < MOST_HISTOGRAMS);
    return {
      name,
      label: unit ? `${label} (${unit})` : label,
      gaps: countedSum(people) - sumOf(description.measured),
      ...description,
    };
  });
  const numeric = [...columns.keys()].filter((at) => columns[at].quartiles?.[2]).slice(0, MOST_CORRELATED);
  const values = correlationsOf(
    numeric.map((at) => table.columns[at] as NumberColumn),
    weights,
  );
  return {
    columns,
    correlations: { names: numeric.map((at) => fields[at].label ?? fields[at].name), values },
  };
}
