// What an interface shows of each column, before any has a role. It stays on the user's own screen, so small counts are not hidden.

import { levelCounts } from "@islet/core";
import { countOf, InputError, listOf } from "@islet/core/errors";
import { sumOf } from "@islet/numeric";
import { type DataSource, DECIMAL_MARKS, type FileOptions } from "@islet/tables";
import { missingCodes, missingTest, namesOf } from "@islet/tables/cells";
import { greatestOf, quantileOf } from "@islet/tables/codes";
import { readRawTable } from "@islet/tables/visits";
import { type Profile, profileOf, profilesOf } from "./profile.ts";
import type { ColumnType } from "./propose/column-type.ts";
import { readMeasurement, type Surroundings, surroundingsOf } from "./propose/measurement.ts";
import { namesAnIdentifier } from "./propose/names.ts";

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

/** Less the codes for missing that Islet finds unasked. */
function withoutCodes(profile: Profile, surroundings: Surroundings): Profile {
  const { raw, cleaning } = profile;
  try {
    const { missing } = readMeasurement(profile, { remedy: "" }, surroundings);
    if (missing.length === 0) return profile;
    const isCode = missingTest(missing);
    return profileOf(raw, {
      ...cleaning,
      isMissingCell: (cell) => cleaning.isMissingCell(cell) || isCode(cell),
    });
  } catch (error) {
    // Reading the cohort will ask about it. Until that is answered, the column is shown as it is.
    if (error instanceof InputError) return profile;
    throw error;
  }
}

export async function viewColumns(
  source: DataSource,
  options: FileOptions & { readonly areVisits?: boolean; readonly numeric?: readonly string[] } = {},
): Promise<{ rows: number; columns: ColumnView[] }> {
  const table = await readRawTable(source, options, []);
  // Where the decimal mark is open, reading the cohort asks about it.
  const profiles = profilesOf(
    table,
    missingCodes(options.missing, namesOf(table)),
    DECIMAL_MARKS[options.decimal ?? (table.favoursDecimalComma ? "comma" : "point")],
    () => true,
  );
  const surroundings = surroundingsOf(profiles);
  const columns = profiles
    .filter(({ name }) => name !== "")
    .map((profile) => {
      const view = viewOf(profile);
      const isMeasured = profile.type === "number" && !options.numeric?.includes(profile.name);
      const cleaned = isMeasured ? withoutCodes(profile, surroundings) : profile;
      // As an outcome, a column may mean something by any of its values.
      return cleaned === profile ? view : { ...viewOf(cleaned), values: view.values };
    });
  return { rows: table.rowNumbers.length, columns };
}
