import {
  type CategoryColumn,
  type Column,
  checkOptions,
  createDataset,
  type Dataset,
  type Field,
  fieldOf,
  InputError,
  listOf,
  type Outcome,
  quote,
  take,
  withLabels,
} from "@islet/core";
import {
  type Cleaning,
  checkDecoded,
  gapTest,
  type ParsedCells,
  parseDateCells,
  parseNumberCells,
  toCategoryColumn,
  toNumberColumn,
} from "../cells/clean.ts";
import { findDecimalMark } from "../cells/numbers.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import { collectBatches, positionsOf, type RawTable } from "../cells/raw-table.ts";
import { blameSource, type DataSource, readBatches } from "../read/source.ts";
import { columnType, isNamedLikeIdentifier } from "./column-type.ts";
import { groupRows, groupsOfColumn, identifierRole } from "./groups.ts";
import { DECIMAL_MARKS, type TableOptions, tableOptions } from "./options.ts";
import { labelledRows, readOutcome } from "./outcome.ts";
import { readLabels } from "./read-labels.ts";
import { readSites, readSubgroups, readTimes } from "./side-columns.ts";
import { refuseTargetCopy, targetCopies } from "./target-copies.ts";

export interface LeftOut {
  readonly name: string;
  readonly reason: string;
}

/** A table that is ready to learn from, and what was decided about it. */
export interface Cohort {
  readonly data: Dataset;
  /** How each predictor is read. */
  readonly fields: readonly Field[];
  readonly outcome: Outcome;
  readonly missing: readonly string[];
  /** Each row's number in the file. */
  readonly rowNumbers: Int32Array;
  /** Rows that were left out for having no outcome. */
  readonly unlabelled: number;
  readonly leftOut: readonly LeftOut[];
  readonly groupColumn?: string;
  /** Rows that repeat an earlier row's predictors, and share its fold. */
  readonly copies: number;
  readonly sites?: CategoryColumn;
  readonly times?: Float32Array;
  readonly subgroups: readonly CategoryColumn[];
}

export interface Checks {
  /** Hears of each column that copies the outcome. By default the first is refused. */
  readonly onTargetCopy?: (name: string) => void;
}

/** What the user has said of one column. */
interface Wishes {
  readonly dropped: boolean;
  readonly named: boolean;
  readonly categorical: boolean;
  readonly zeroIsMissing: boolean;
}

interface Decision {
  readonly predictor?: { readonly column: Column; readonly field: Field };
  readonly leftOut?: string;
  readonly fault?: string;
  /** Set if the column could be the one that tells patients apart. */
  readonly group?: CategoryColumn;
}

function asCategory(raw: RawColumn, cleaning: Cleaning): Decision {
  const column = toCategoryColumn(raw, cleaning);
  for (const level of column.levels) checkDecoded(level, () => `Column ${quote(raw.name)}`);
  return { predictor: { column, field: fieldOf(column) } };
}

function asNumber(
  raw: RawColumn,
  cells: ParsedCells,
  cleaning: Cleaning,
  flags: { zeroIsMissing?: true; date?: true },
): Decision {
  const remedy = "name them with --missing, or name the column with --categorical or --drop";
  const column = toNumberColumn(raw, cells, cleaning, { ...flags, remedy });
  return { predictor: { column, field: { ...fieldOf(column), ...flags } } };
}

function decide(raw: RawColumn, cleaning: Cleaning, wishes: Wishes): Decision {
  if (raw.name === "") return raw.cells.every(cleaning.isGap) ? {} : { leftOut: "no name" };
  const cells = parseNumberCells(raw, cleaning);
  const hasFractions = (): boolean => cells.values.some((value) => value % 1 > 0);
  if (isNamedLikeIdentifier(raw.name) && !hasFractions() && !wishes.named && !wishes.categorical) {
    const column = toCategoryColumn(raw, cleaning);
    const role = identifierRole(column);
    // A patient number keeps rows together even when it is dropped as a predictor.
    if (role === "group") return { leftOut: "identifier", group: column };
    if (wishes.dropped) return {};
    return role === "identifier" ? { leftOut: "identifier" } : asCategory(raw, cleaning);
  }
  if (wishes.dropped) return {};
  if (wishes.categorical) return asCategory(raw, cleaning);

  const type = columnType(raw, cells, cleaning);
  if (type === "empty" || (type !== "number" && type !== "category" && !wishes.named))
    return { leftOut: type };
  if (type === "date") return asNumber(raw, parseDateCells(raw, cleaning), cleaning, { date: true });
  if (type === "number" || type === "row number") {
    return asNumber(raw, cells, cleaning, wishes.zeroIsMissing ? { zeroIsMissing: true } : {});
  }
  if (wishes.zeroIsMissing)
    throw new InputError(`--zero-is-missing is for numbers, and ${quote(raw.name)} is a category.`);
  return asCategory(raw, cleaning);
}

const MOST_FAULTS = 10;

function onlyGroup(decisions: readonly Decision[]): CategoryColumn | undefined {
  const candidates = decisions.flatMap(({ group }) => group ?? []);
  if (candidates.length <= 1) return candidates[0];
  throw new InputError(
    `Rows repeat in ${listOf(candidates.map(({ name }) => quote(name)))}. Say which one tells patients apart with --group.`,
  );
}

function buildCohort(
  whole: RawTable,
  options: TableOptions,
  { onTargetCopy = refuseTargetCopy }: Checks,
): Cohort {
  const names = whole.columns.map(({ name }) => name);
  const [target] = positionsOf([options.target], names);
  const [group, site, time] = [options.group, options.site, options.time].map((name) =>
    positionsOf(name ? [name] : [], names).at(0),
  );
  const [features, drop, categorical, zeros] = [
    options.features,
    options.drop,
    options.categorical,
    options.zeroIsMissing,
  ].map((wanted) => new Set(positionsOf(wanted ?? [], names)));
  if (features.has(target))
    throw new InputError(`The outcome, ${quote(names[target])}, cannot be among --features.`);
  const isDropped = (at: number): boolean =>
    drop.has(at) || (options.features !== undefined && !features.has(at));

  const { missing = [], decimal } = options;
  const isGap = gapTest(missing);
  const raw = labelledRows(whole, target, isGap);
  const read = raw.columns.filter((_, at) => at === target || !(isDropped(at) || categorical.has(at)));
  const mark = decimal ? DECIMAL_MARKS[decimal] : (findDecimalMark({ ...raw, columns: read }) ?? ".");
  const cleaning = { mark, isGap, rowNumbers: raw.rowNumbers };
  const positive = options.positive === undefined ? undefined : [options.positive].flat();
  const { outcome, labels } = readOutcome(raw.columns[target], cleaning, { ...options, positive });

  const decisions = raw.columns.map((column, at): Decision => {
    if ([target, group, site, time].includes(at)) return {};
    const wishes = {
      dropped: isDropped(at),
      named: features.has(at),
      categorical: categorical.has(at),
      zeroIsMissing: zeros.has(at),
    };
    try {
      return decide(column, cleaning, wishes);
    } catch (error) {
      if (error instanceof InputError) return { fault: error.message };
      throw error;
    }
  });
  // All at once, so that the user need not run it again for each.
  const faults = decisions.flatMap(({ fault }) => fault ?? []);
  if (faults.length > 0) throw new InputError(faults.slice(0, MOST_FAULTS).join("\n"));
  const predictors = decisions.flatMap(({ predictor }) => predictor ?? []);
  const leftOut = decisions.flatMap(({ leftOut: reason }, at) =>
    reason ? { name: names[at] || `column ${at + 1}`, reason } : [],
  );
  if (predictors.length === 0) {
    const reasons = listOf(leftOut.map(({ name, reason }) => `${quote(name)} (${reason})`)) || "none";
    throw new InputError(
      `There is no predictor. Columns left out: ${reasons}. Name those to use with --features.`,
    );
  }
  const columns = predictors.map(({ column }) => column);
  for (const { name } of columns) checkDecoded(name, () => "The header");
  // Refuses a name that two columns share.
  positionsOf(
    columns.map(({ name }) => name),
    names,
  );
  const { cells, codes } = raw.columns[target];
  const targetNumbers = parseNumberCells(raw.columns[target], cleaning).values;
  const targetOfRow = take(targetNumbers, codes);
  for (const { name } of targetCopies(columns, labels, targetOfRow, cells.length)) onTargetCopy(name);

  const patients =
    group !== undefined
      ? toCategoryColumn(raw.columns[group], cleaning)
      : options.group === false
        ? undefined
        : onlyGroup(decisions);
  const table = { rows: labels.length, columns };
  const { groups, copies } = groupRows(table, patients && groupsOfColumn(patients));
  return {
    data: createDataset(table, labels, { groups }),
    fields: predictors.map(({ field }) => field),
    outcome,
    missing,
    rowNumbers: raw.rowNumbers,
    unlabelled: whole.rowNumbers.length - labels.length,
    leftOut,
    groupColumn: patients?.name,
    copies,
    sites: site === undefined ? undefined : readSites(raw.columns[site], cleaning),
    times: time === undefined ? undefined : readTimes(raw.columns[time], cleaning),
    subgroups: positionsOf([options.subgroup ?? []].flat(), names).map((at) =>
      readSubgroups(raw.columns[at], cleaning),
    ),
  };
}

/** Reads a table and decides its columns' types and roles. Nothing else is decided on the whole table. */
export async function readCohort(
  source: DataSource,
  given: TableOptions,
  checks: Checks = {},
): Promise<Cohort> {
  const options = checkOptions(tableOptions, given, "The table");
  const labels = await readLabels(options.labels);
  try {
    const batches = readBatches(source, { ...options, expected: [options.target], whole: true });
    const cohort = buildCohort(await collectBatches(batches), options, checks);
    return { ...cohort, fields: withLabels(cohort.fields, labels) };
  } catch (error) {
    throw blameSource(error, source, options);
  }
}
