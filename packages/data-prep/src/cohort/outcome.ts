import {
  type CategoryColumn,
  InputError,
  indicesWhere,
  levelCounts,
  listOf,
  type Outcome,
  quote,
  take,
} from "@islet/core";
import {
  type Cleaning,
  categoryMatcher,
  parseNumberCells,
  toCategoryColumn,
  toNumberColumn,
} from "../cells/clean.ts";
import { parseNumber } from "../cells/numbers.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import { type RawTable, takeRawRows } from "../cells/raw-table.ts";
import { asPair } from "../cells/synonyms.ts";

export interface OutcomeOptions {
  /** The values that mean the outcome happened. Needed unless the column is an unmistakable pair. */
  readonly positive?: readonly (string | number | boolean)[];
  /** For a numeric column: the outcome happened above this value. */
  readonly positiveAbove?: number;
}

export interface Labelled {
  readonly outcome: Outcome;
  readonly labels: Uint8Array;
}

function valuesWithCounts(column: CategoryColumn): string {
  const counts = levelCounts(column);
  const order = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  return listOf(order.map((level) => `${quote(column.levels[level])} (${counts[level]})`));
}

function positiveLevels(
  column: CategoryColumn,
  { mark }: Cleaning,
  given: OutcomeOptions["positive"],
): string[] {
  const { name, levels } = column;
  if (given) {
    const match = categoryMatcher(levels, mark);
    return given.map(String).map((value) => {
      const level = match(value);
      if (level !== undefined) return level;
      throw new InputError(
        `No row of ${quote(name)} is ${quote(value)}. Its values are ${valuesWithCounts(column)}.`,
      );
    });
  }
  const pair = asPair(levels.map((level) => String(parseNumber(level, mark)).replace("NaN", () => level)));
  if (pair) return levels.filter((_, level) => pair[level] === 1);
  throw new InputError(
    `Which value of ${quote(name)} is the outcome to predict? Its values are ${valuesWithCounts(column)}. ` +
      "Name it, or several between commas, with --positive, or give a cut-off with --positive-above.",
  );
}

function label(raw: RawColumn, cleaning: Cleaning, { positive, positiveAbove }: OutcomeOptions): Labelled {
  const { name } = raw;
  if (positiveAbove !== undefined) {
    const remedy = "name them with --missing";
    const { values } = toNumberColumn(raw, parseNumberCells(raw, cleaning), cleaning, { remedy });
    const cutOff = Math.fround(positiveAbove);
    return {
      outcome: { name, positiveAbove },
      labels: new Uint8Array(values.length).map((_, row) => Number(values[row] > cutOff)),
    };
  }
  const column = toCategoryColumn(raw, cleaning);
  const chosen = positiveLevels(column, cleaning, positive);
  const isPositive = column.levels.map((level) => chosen.includes(level));
  return {
    outcome: {
      name,
      positive: chosen,
      negative: column.levels.filter((_, level) => !isPositive[level]).sort(),
    },
    labels: take(Uint8Array.from(isPositive, Number), column.codes),
  };
}

/** Labels for a column that has no gaps. */
export function readOutcome(raw: RawColumn, cleaning: Cleaning, options: OutcomeOptions): Labelled {
  if (options.positive && options.positiveAbove !== undefined) {
    throw new InputError("Give --positive or --positive-above, not both.");
  }
  const labelled = label(raw, cleaning, options);
  if (labelled.labels.includes(0) && labelled.labels.includes(1)) return labelled;
  throw new InputError(
    `Every row has the same outcome, and a model needs both. ${quote(raw.name)} holds ` +
      `${valuesWithCounts(toCategoryColumn(raw, cleaning))}.`,
  );
}

/** Labels for new patients. A value that training never saw is an error, and never a silent negative. */
export function readKnownOutcome(raw: RawColumn, cleaning: Cleaning, outcome: Outcome): Uint8Array {
  const { positive = [], negative = [], positiveAbove } = outcome;
  if (positiveAbove !== undefined) return readOutcome(raw, cleaning, { positiveAbove }).labels;
  const match = categoryMatcher([...positive, ...negative], cleaning.mark);
  const { levels } = toCategoryColumn(raw, cleaning);
  const unknown = levels.filter((level) => match(level) === undefined);
  if (unknown.length > 0) {
    const known = listOf([...positive, ...negative].map(quote));
    throw new InputError(
      `Column ${quote(raw.name)} has ${listOf(unknown.map(quote))}, but the model's outcomes are ${known}. Recode it, or use --missing.`,
    );
  }
  return readOutcome(raw, cleaning, {
    positive: levels.filter((level) => positive.includes(match(level) as string)),
  }).labels;
}

/** The rows that have an outcome. */
export function labelledRows(table: RawTable, target: number, isGap: Cleaning["isGap"]): RawTable {
  const { name, cells, codes } = table.columns[target];
  const isUnlabelled = cells.map(isGap);
  if (!isUnlabelled.includes(true)) return table;
  const rows = indicesWhere(codes.length, (row) => !isUnlabelled[codes[row]]);
  if (rows.length === 0) throw new InputError(`Column ${quote(name)} is empty, so no row has an outcome.`);
  return takeRawRows(table, rows);
}
