import { type CategoryColumn, countedSum, type Dataset, rowPerPatient } from "@islet/core";
import { type View, viewsOf } from "@islet/core/fitting";
import { kindOf } from "@islet/core/outcomes";
import { hiddenRows, LEAST_PATIENTS, namedLevels } from "@islet/core/schema";
import { type Estimate, indexOfMaximum, indicesWhere, joinArrays, sumOf, take } from "@islet/numeric";
import { type MetricName, pooled } from "./measure.ts";
import {
  inflationOf,
  intervalOf,
  type Metrics,
  onlyMetrics,
  type Repeats,
  scoreFolds,
  summarize,
  testedUnits,
} from "./score.ts";
import { differencesFrom, type SubgroupDifferences } from "./subgroup-differences.ts";

export interface SubgroupResult {
  readonly column: string;
  readonly value: string;
  /**
   * Tested rows, in the first repeat, their patients, and the rows with the outcome. A count from which a small one would
   * follow is null, and the metrics that would give it away are then NaN.
   */
  readonly rows: number | null;
  readonly patients: number | null;
  readonly positives: number | null;
  readonly metrics: Metrics;
  /** Its figures less those of the column's largest subgroup, which has none of these. */
  readonly differences?: SubgroupDifferences;
}

/** Smaller subgroups are pooled, since their figures would say little and could point to a patient. */
const LEAST = 2 * LEAST_PATIENTS;
const MOST_SUBGROUPS = 50;
const NATURAL = new Intl.Collator("en", { numeric: true });
const FREE_OF_COUNTS: readonly MetricName[] = [
  "auc",
  "brier",
  "ipa",
  "logLoss",
  "calibrationIntercept",
  "calibrationSlope",
];

/** An AUC is a fraction of the pairs, so all its digits would give a hidden count away. */
function coarse(metrics: Metrics): Metrics {
  const round = (value: number): number => Math.round(100 * value) / 100;
  const kept = onlyMetrics(metrics, (name) => FREE_OF_COUNTS.includes(name));
  const rounded = FREE_OF_COUNTS.map((name) => {
    const { value, low, high } = kept[name];
    return [name, { value: round(value), low: round(low), high: round(high) }];
  });
  return { ...kept, ...Object.fromEntries(rounded) };
}

/** Each repeat's folds as one. A subgroup has too few pairs within each fold, so its risks are ranked all together. */
function unfolded(data: Dataset, repeats: Repeats): Repeats {
  return repeats.map((folds) => [{ ...pooled(data, folds), threshold: folds[0].threshold }]);
}

/** Everyone's AUC, found as a subgroup's is. */
export function pooledAuc(view: Dataset, repeats: Repeats): Estimate {
  const { value, variance, count } = summarize("auc", view, unfolded(view, repeats));
  return intervalOf("auc", value, variance * inflationOf(view, repeats), count);
}

/** The same out-of-fold risks, scored within each value of a column. Those of a measurement that was cut keep their order. */
export function scoreSubgroups(
  whole: Dataset,
  repeats: Repeats,
  column: CategoryColumn & { readonly cuts?: readonly number[]; readonly isOrdered?: boolean },
  output = 0,
  isCompared = true,
): SubgroupResult[] {
  const { named: byText } = namedLevels(column, whole.patients, { least: LEAST, most: MOST_SUBGROUPS });
  // Site 3 comes before site 11.
  const named = byText.toSorted((a, b) =>
    column.cuts || column.isOrdered ? a - b : NATURAL.compare(column.levels[a], column.levels[b]),
  );
  const values = [...named.map((level) => column.levels[level]), "(other)", "(missing)"];
  const slots = column.levels.map((_, level) =>
    named.includes(level) ? named.indexOf(level) : named.length,
  );
  const slotOf = (row: number): number => slots[column.codes[row]] ?? named.length + 1;
  // Each subgroup may be censored differently.
  const testedRows = joinArrays(repeats[0].map(({ rows }) => rows));
  const strata = values.map((_, slot) => testedRows.filter((row) => slotOf(row) === slot));
  const data = viewsOf(whole, strata).at(output) as View;
  const tested = unfolded(data, repeats.slice(0, kindOf(whole.outcome).pooledRepeats));
  const parts = values.map((value, slot) => {
    const scored = tested.map(([{ rows, risks, threshold }]) => {
      const inside = indicesWhere(rows.length, (at) => slotOf(rows[at]) === slot);
      return [{ rows: take(rows, inside), risks: take(risks, inside), threshold }];
    });
    const { rows, labels, counts } = pooled(data, scored[0]);
    const firsts = rowPerPatient({ labels, patients: data.patients && take(data.patients, rows) });
    const people = { labels: take(labels, firsts), counts };
    const [patients, positives] = [countedSum(people), countedSum(people, people.labels)];
    return { value, scored, members: { labels, counts }, patients, cells: [patients - positives, positives] };
  });
  const shown = parts.filter(({ patients }) => patients >= LEAST);
  const unlisted = [0, 1].map((label) =>
    sumOf(parts.map(({ patients, cells }) => (patients < LEAST ? cells[label] : 0))),
  );
  const [byOutcome, sizes] = [shown.map(({ cells }) => cells), shown.map(({ patients }) => [patients])];
  const hidden = hiddenRows(byOutcome, unlisted);
  const hidesSize = hiddenRows(sizes, [sumOf(unlisted)]);
  const inflation = inflationOf(data, repeats);
  const results = shown.map(({ value, scored, members, patients }, at) => {
    const metrics = scoreFolds(data, scored, inflation);
    const counted =
      hidden[at] || hidesSize[at]
        ? { positives: null, metrics: coarse(metrics) }
        : { positives: countedSum(members, members.labels), metrics };
    const size = hidesSize[at] ? { rows: null, patients: null } : { rows: countedSum(members), patients };
    return { column: column.name, value, ...size, ...counted };
  });
  const groups = results.map((result, at) => ({ ...result, folds: shown[at].scored[0] }));
  // The pooled and the missing values are the reference only if no other is shown.
  const reference =
    groups[
      indexOfMaximum(
        shown.map(({ value, patients }) => (values.indexOf(value) < named.length ? patients : 0)),
      )
    ];
  const units = testedUnits(data, tested);
  return results.map((result, at) =>
    isCompared && groups[at] !== reference
      ? { ...result, differences: differencesFrom(reference, groups[at], data, units) }
      : result,
  );
}
