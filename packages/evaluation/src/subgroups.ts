import {
  type CategoryColumn,
  compareText,
  type Dataset,
  indicesWhere,
  levelCounts,
  sumOf,
  take,
} from "@islet/core";
import { pooled } from "./measure.ts";
import { inflationOf, type Metrics, type Repeats, scoreFolds } from "./score.ts";

export interface SubgroupResult {
  readonly column: string;
  readonly value: string;
  /** Tested rows, in the first repeat. */
  readonly rows: number;
  readonly positives: number;
  readonly metrics: Metrics;
}

/** Smaller subgroups are pooled, since their figures would say little and could point to a patient. */
const LEAST_ROWS = 10;
const MOST_SUBGROUPS = 50;

/** The same out-of-fold risks, scored within each value of a column. */
export function scoreSubgroups(data: Dataset, repeats: Repeats, column: CategoryColumn): SubgroupResult[] {
  const counts = levelCounts(column);
  const named = [...counts.keys()]
    .filter((level) => counts[level] >= LEAST_ROWS)
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, MOST_SUBGROUPS);
  const values = Array.from(counts, (_, level) => (named.includes(level) ? column.levels[level] : "(other)"));
  const inflation = inflationOf(data, repeats);

  return [...new Set(values.toSorted(compareText)), "(missing)"].flatMap((value) => {
    const own = repeats.map((folds) =>
      folds.map(({ rows, risks, threshold }) => {
        const inside = indicesWhere(
          rows.length,
          (at) => (values[column.codes[rows[at]]] ?? "(missing)") === value,
        );
        return { rows: take(rows, inside), risks: take(risks, inside), threshold };
      }),
    );
    const { labels } = pooled(data.labels, own[0]);
    if (labels.length < LEAST_ROWS) return [];
    return {
      column: column.name,
      value,
      rows: labels.length,
      positives: sumOf(labels),
      metrics: scoreFolds(data, own, inflation),
    };
  });
}
