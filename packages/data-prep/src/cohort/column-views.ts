// What an interface shows of each column, before any has a role. It stays on the user's own screen, so small counts are not hidden.

import { levelCounts } from "@islet/core";
import { countOf, listOf } from "@islet/core/errors";
import { sumOf } from "@islet/numeric";
import type { DataSource, FileOptions } from "@islet/tables";
import { DECIMAL_MARKS } from "@islet/tables";
import { missingCodes } from "@islet/tables/cells";
import { readRawTable } from "@islet/tables/visits";
import type { ColumnType } from "./roles/column-type.ts";
import { namesAnIdentifier } from "./roles/names.ts";
import type { Profile } from "./roles/profile.ts";
import { profilesOf } from "./roles/profile.ts";
import { greatestOf, quantileOf } from "./roles/tally.ts";

export interface ColumnView {
  readonly name: string;
  readonly type: ColumnType;
  readonly missing: number;
  /** Whether its name says that it is one. */
  readonly isIdentifier: boolean;
  /** The commonest values, if there are few. */
  readonly values?: readonly string[];
  /** Heights for a small picture: a histogram, or the commonest values' counts. */
  readonly bars: readonly number[];
  /** In a few words, such as "21 to 81". */
  readonly extent: string;
}

const [MOST_VALUES, BINS] = [12, 16];

function viewOf(profile: Profile): ColumnView {
  const { name, type, tally, raw, cleaning, rowsPerCell: counts } = profile;
  const about = {
    name,
    type,
    isIdentifier: namesAnIdentifier(profile.hint),
    missing: sumOf(counts.filter((_, code) => cleaning.isMissingCell(raw.cells[code]))),
  };
  if (type === "number" && tally.values.length > MOST_VALUES) {
    const [low, high] = [0.005, 0.995].map((share) => quantileOf(tally, share));
    const bars = Array(BINS).fill(0);
    for (const [at, value] of tally.values.entries())
      bars[Math.max(0, Math.min(BINS - 1, Math.floor((BINS * (value - low)) / (high - low)) || 0))] +=
        tally.counts[at];
    return {
      ...about,
      bars,
      extent: [tally.values[0], greatestOf(tally)].map((end) => Number(end.toPrecision(5))).join(" to "),
    };
  }
  const column = profile.category();
  const sizes = levelCounts(column);
  const isFew = sizes.length <= MOST_VALUES;
  const order = [...sizes.keys()]
    .sort((a, b) => (isFew ? Number(column.levels[a]) - Number(column.levels[b]) : 0) || sizes[b] - sizes[a])
    .slice(0, BINS);
  const values = isFew ? order.map((level) => column.levels[level]) : undefined;
  return {
    ...about,
    values,
    bars: order.map((level) => sizes[level]),
    extent: values ? listOf(values, 4) : countOf(sizes.length, "value"),
  };
}

export async function viewColumns(
  source: DataSource,
  options: FileOptions & { readonly areVisits?: boolean } = {},
): Promise<{ rows: number; columns: ColumnView[] }> {
  const table = await readRawTable(source, options, []);
  // Where the decimal mark is open, reading the cohort asks about it.
  const profiles = profilesOf(
    table,
    missingCodes([], []),
    DECIMAL_MARKS[options.decimal ?? (table.favoursDecimalComma ? "comma" : "point")],
    () => true,
  );
  return { rows: table.rowNumbers.length, columns: profiles.filter(({ name }) => name !== "").map(viewOf) };
}
