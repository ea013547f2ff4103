// A column of numbers: what its codes, limits and far-off values are, or a question where that could go either way.

import type { NumberColumn } from "@islet/core";
import { ANSWERS, asking, countOf, listOf, percentOf, quote } from "@islet/core/errors";
import { sumOf } from "@islet/numeric";
import { describeLimits, saysUnknown, toNumberColumn, withLimits } from "@islet/tables/cells";
import { quantileOf, sliceOf, suspectsIn, type Tally, tallyOf } from "@islet/tables/codes";
import type { Profile } from "../profile.ts";
import { twoUnits, wildValues } from "./far-values.ts";

/** What the rest of the table says. */
export interface Surroundings {
  readonly columns: number;
  /** Codes that are unmistakable in some column. */
  readonly codes: ReadonlySet<number>;
}

export function surroundingsOf(profiles: readonly Profile[]): Surroundings {
  const numbers = profiles.filter(({ type }) => type === "number");
  return { columns: profiles.length, codes: new Set(numbers.flatMap(({ tally }) => suspectsIn(tally).sure)) };
}

export interface Measurement {
  readonly column: NumberColumn;
  readonly tally: Tally;
  /** The codes that were found, for the model to remember. */
  readonly missing: readonly string[];
  /** What was done, in sentences. */
  readonly readings: readonly string[];
}

export interface MeasurementWishes {
  /** The user says that the numbers are all real. */
  readonly numeric?: boolean;
  readonly zeroIsMissing?: boolean;
  /** What the user can do about an unreadable cell, beside mending it. */
  readonly remedy: string;
}

function firstRowWith(
  { raw, cleaning }: Profile,
  values: Float64Array,
  test: (value: number) => boolean,
): number {
  return cleaning.rowNumbers[raw.codes.findIndex((code) => test(values[code]))];
}

/** `values` are those of the profile's cells, less its codes, and `columns` counts the table's. */
export function askAboutUnits(profile: Profile, values: Float64Array, tally: Tally, columns: number): void {
  const name = quote(profile.name);
  const units = twoUnits(tally, columns);
  if (units) {
    const [lower, upper] = units.groups.map(
      ([median, rows]) => `${countOf(rows, "row")} near ${Number(median.toPrecision(2))}`,
    );
    const rows = [(value: number) => value < units.from, (value: number) => value >= units.from].map((test) =>
      firstRowWith(profile, values, test),
    );
    throw asking(
      [profile.name],
      `Is ${name} in two units? It has ${lower}, such as row ${rows[0]}, and ${upper}, such as row ${rows[1]}, with little between. ` +
        `Convert them to one unit, or leave it out with \`drop\` ${name}. If both groups are real, add \`numeric\` ${name}.`,
      [ANSWERS.drop(profile.name), ANSWERS.numeric(profile.name, "Both groups are real")],
    );
  }
}

function askAboutFarValues(
  profile: Profile,
  values: Float64Array,
  tally: Tally,
  { columns }: Surroundings,
): void {
  askAboutUnits(profile, values, tally, columns);
  const name = quote(profile.name);
  const wild = wildValues(tally, columns);
  if (wild.length === 0) return;
  const places = wild.map(
    (value) => `${value} in row ${firstRowWith(profile, values, (cell) => cell === value)}`,
  );
  throw asking(
    [profile.name],
    `Column ${name} has ${listOf(places)}, far from all its other values. Mend that, or make it missing with ` +
      `\`missing\` ${quote(`${profile.name}=${wild.join(",")}`)}. If it is real, add \`numeric\` ${name}.`,
    [ANSWERS.missing(profile.name, wild), ANSWERS.numeric(profile.name, "It is real")],
  );
}

/** Many zeros, far below a measurement's other values, as for a cholesterol that was never taken. */
function askAboutZeros(name: string, tally: Tally): void {
  const { values, counts, rows } = tally;
  if (values[0] !== 0 || values.length < 20 || counts[0] < Math.max(5, rows / 8)) return;
  const [low, lower, upper] = [0.02, 0.25, 0.75].map((share) => quantileOf(sliceOf(tally, 1), share));
  if (upper === lower || low < 1.5 * (upper - lower)) return;
  throw asking(
    [name],
    `Does 0 mean a missing value in ${quote(name)}? ${percentOf(counts[0], rows)} of its values are 0, and the others are nowhere near that. ` +
      `If so, add \`zeroIsMissing\` ${quote(name)}. If it is a real value, add \`numeric\` ${quote(name)}.`,
    [
      { text: "Read 0 as missing", change: { zeroIsMissing: [name] } },
      ANSWERS.numeric(name, "It is a real value"),
    ],
  );
}

export function readMeasurement(
  profile: Profile,
  wishes: MeasurementWishes,
  surroundings: Surroundings,
): Measurement {
  const { name, raw, cleaning, rowsPerCell } = profile;
  const limited = withLimits(raw, profile.cells, cleaning);
  const words = limited.unreadable.filter((code) => saysUnknown(raw.cells[code]));
  const { sure = [], possible = [] } = wishes.numeric ? {} : suspectsIn(profile.tally, surroundings.codes);
  const isCode = (value: number): boolean => sure.includes(value);
  const values =
    sure.length > 0 ? limited.values.map((value) => (isCode(value) ? Number.NaN : value)) : limited.values;
  const unreadable = limited.unreadable.filter((code) => !words.includes(code));
  const column = toNumberColumn(raw, { values, unreadable }, cleaning, wishes);
  if (possible.length > 0) {
    const row = firstRowWith(profile, values, (value) => possible.includes(value));
    throw asking(
      [name],
      `Does ${possible.join(" or ")} mean a missing value in ${quote(name)}, as in row ${row}? If so, add ` +
        `\`missing\` ${quote(`${name}=${possible.join(",")}`)}. If it is a real value, add \`numeric\` ${quote(name)}.`,
      [ANSWERS.missing(name, possible), ANSWERS.numeric(name, "It is a real value")],
    );
  }
  const tally = values === profile.cells.values ? profile.tally : tallyOf(values, rowsPerCell);
  if (!wishes.numeric && !wishes.zeroIsMissing) askAboutZeros(name, tally);
  if (!wishes.numeric) askAboutFarValues(profile, values, tally, surroundings);

  const missing = [
    ...new Set([...sure, ...words.map((code) => raw.cells[code])].map((code) => String(code).trim())),
  ];
  const codedRows = (): number =>
    sumOf(rowsPerCell.filter((_, code) => isCode(limited.values[code]) || words.includes(code)));
  const readings = [
    missing.length > 0 &&
      `In ${quote(name)}, ${missing.join(" or ")} is read as missing (${countOf(codedRows(), "row")}), since it is a code and no value of that column.`,
    limited !== profile.cells && describeLimits([name]),
    limited.notation === "duration" && `In ${quote(name)}, a time such as 3:30 is read as the number 3.5.`,
  ];
  return { column, tally, missing, readings: readings.filter((reading) => reading !== false) };
}
