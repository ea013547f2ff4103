// Which variables of the visits could be series, and how each is read. A fit chooses among them. Only the results that count have a say.

import { countOf } from "@islet/core/errors";
import { type Histories, isUsable, MOST_VARIABLES, ownersOf } from "@islet/core/histories";
import { disclosedRange, LEAST_PATIENTS, namedLevels, type Series } from "@islet/core/schema";
import { cleaningOf, columnFinder, missingTest } from "@islet/tables/cells";
import { isWhole, suspectsIn, tallyOf } from "@islet/tables/codes";
import { countOwners, historiesOf, type Variable } from "@islet/tables/visits";
import type { LeftOut } from "../cohort.ts";
import type { TableOptions } from "../options.ts";
import { type Profile, profileOf } from "../profile.ts";
import { askAboutUnits } from "../propose/measurement.ts";
import { namesAnIdentifier } from "../propose/names.ts";

export interface FoundSeries {
  readonly series: Pick<Series, "name" | "variable" | "level" | "levels" | "range" | "missing">;
  readonly histories: Histories;
}

/** This bounds the memory. It is well above the number that a fit keeps, so that each fit chooses from its training rows. */
const MOST_READ = 2 * MOST_VARIABLES;
const MOST_LEVELS = 10;

/** A category becomes a series of 0 and 1 for each of its commoner values. Of two, one says all. */
function levelsOf(profile: Profile, owners: Int32Array): Pick<Series, "level" | "levels">[] {
  const column = profile.category();
  const levels = namedLevels(column, owners, { most: MOST_LEVELS }).named.map(
    (level) => column.levels[level],
  );
  return (column.levels.length === 2 ? levels.slice(-1) : levels).map((level) => ({ level, levels }));
}

function readVariable(
  variable: Variable,
  rows: number,
  variables: number,
  codes: readonly string[],
  options: TableOptions,
): { found: FoundSeries[]; leftOut?: string } {
  const { name, owners } = variable;
  const results = variable.read();
  const [raw] = results.table.columns;
  const profile = profileOf(raw, cleaningOf(raw, results.table, options.decimal, codes));
  const named = (list: readonly string[] = []): boolean => columnFinder(list)(name) >= 0;
  const isCategory = named(options.categorical) || profile.type === "category";
  if (!isCategory && !["number", "padded number"].includes(profile.type))
    return { found: [], leftOut: profile.type };
  if (namesAnIdentifier(profile.hint) && isWhole(profile.tally) && !named(options.features))
    return { found: [], leftOut: "identifier" };
  const sure = isCategory || named(options.numeric) ? [] : suspectsIn(profile.tally).sure;
  const missing = [
    ...new Set([...codes, ...sure.map(String), ...(named(options.zeroIsMissing) ? ["0"] : [])]),
  ];
  const cleaning = { ...profile.cleaning, isMissingCell: missingTest(missing) };
  if (!isCategory && !named(options.numeric)) {
    const values = profile.cells.values.map((value) => (cleaning.isMissingCell(value) ? Number.NaN : value));
    askAboutUnits(
      profile,
      values,
      missing.length > 0 ? tallyOf(values, profile.rowsPerCell) : profile.tally,
      variables,
    );
  }
  const found = (isCategory ? levelsOf(profile, owners) : [{}]).map(({ level, levels }) => {
    const histories = historiesOf({ level }, results, owners, rows, cleaning);
    const series = {
      name: level === undefined ? name : `${name} = ${level}`,
      variable: name,
      level,
      levels,
      // Of all its results, and not only the latest.
      range: disclosedRange(histories.values, ownersOf(histories)),
      ...(missing.length > 0 && { missing }),
    };
    return { series, histories };
  });
  const common = found.filter(({ histories }) => isUsable(histories));
  return {
    found: common,
    leftOut: common.length === 0 ? "too few patients have a result, or an unusual one" : undefined,
  };
}

/** `codesOf` gives the user's codes for a missing value. */
export function findSeries(
  all: readonly Variable[],
  rows: number,
  codesOf: (name: string) => string[],
  options: TableOptions,
): { found: FoundSeries[]; leftOut: LeftOut[] } {
  const commonest = new Set(
    all
      .map((variable) => ({ variable, patients: countOwners(variable.owners) }))
      .filter(({ patients }) => patients >= LEAST_PATIENTS)
      .sort((a, b) => b.patients - a.patients)
      .slice(0, MOST_READ)
      .map(({ variable }) => variable),
  );
  const read = all
    .filter((variable) => commonest.has(variable))
    .map((variable) => ({
      name: variable.name,
      ...readVariable(variable, rows, commonest.size, codesOf(variable.name), options),
    }));
  const leftOut = read.flatMap(({ name, leftOut: reason }) => (reason ? { name, reason } : []));
  const rare = all.length - commonest.size;
  const reason = `too few patients, or not among the ${MOST_READ} commonest`;
  if (rare > 0) leftOut.push({ name: countOf(rare, "variable"), reason });
  return { found: read.flatMap(({ found }) => found), leftOut };
}
