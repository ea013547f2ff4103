// A points score, as it is printed and as it is worked out.

export interface CardItem {
  readonly column: string;
  /** For a number: where each band but the first starts. */
  readonly cuts?: readonly number[];
  /** For a category: the levels in each band. */
  readonly groups?: readonly (readonly string[])[];
  /** As in the column's field, for writing the bands. */
  readonly pair?: readonly number[];
  readonly date?: boolean;
  /** For each band. */
  readonly points: readonly number[];
  /** For a missing value, and for a level that is not listed. */
  readonly missing: number;
  readonly other?: number;
}

export interface Card {
  readonly items: readonly CardItem[];
  /** For each total from 0: the risk or, with follow-up, that by each horizon. */
  readonly risks: readonly (readonly number[])[];
}

/** NaN and empty text are missing values. */
export function pointsFor(
  { cuts = [], groups, points, missing, other = missing }: CardItem,
  value: number | string,
): number {
  if (value === "" || Number.isNaN(value)) return missing;
  if (groups) return points[groups.findIndex((levels) => levels.includes(String(value)))] ?? other;
  let band = 0;
  while (band < cuts.length && Math.fround(Number(value)) >= Math.fround(cuts[band])) band++;
  return points[band];
}
