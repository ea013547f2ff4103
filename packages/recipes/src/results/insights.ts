// What a report says of the inside of a model.

import type { Table } from "@islet/core";
import {
  cellsOf,
  type Dataset,
  type FittedLearner,
  numberColumn,
  predictRisks,
  takeTableRows,
} from "@islet/core";
import { describeFit } from "@islet/core/fitting";
import { risksAt } from "@islet/core/outcomes";
import type { LossHistory } from "@islet/core/specs";
import type { CrossValidation, Estimate } from "@islet/evaluation";
import { type Predictor, shap, shapImportance } from "@islet/explain";
import { meanJaccard, verdictsIn } from "@islet/feature-selection";
import { groupBy, meanOf, range } from "@islet/numeric";

export interface LossCurve extends LossHistory {
  readonly label: string;
}

/** The first network of a fit and its last, which in a stack is the stacker. */
export function lossCurvesOf(fitted: FittedLearner | undefined): LossCurve[] {
  const networks = describeFit(fitted).flatMap(({ kind, history, part }) =>
    history ? { kind, history, part } : [],
  );
  return [...new Set([0, networks.length - 1])].flatMap((at) => {
    if (!networks[at]) return [];
    const { kind, history, part } = networks[at];
    const label = networks.length > 1 ? `${kind} ${at + 1} of ${networks.length}` : kind;
    return { label: part ? `${label} (${part})` : label, ...history };
  });
}

export interface SelectionAcrossFolds {
  readonly stability: number | null;
  /** The share of folds that selected each feature, the commonest first. */
  readonly frequencies: readonly { readonly name: string; readonly frequency: number }[];
}

export function selectionAcrossFolds({ repeats }: CrossValidation): SelectionAcrossFolds | undefined {
  const verdicts = repeats.flat().map(({ fitted }) => verdictsIn(fitted));
  if (verdicts.includes(undefined)) return undefined;
  const selections = verdicts.map(
    (ofFold = []) => new Set(ofFold.filter(({ selected }) => selected).map(({ name }) => name)),
  );
  const names = new Set(verdicts.flatMap((ofFold = []) => ofFold.map(({ name }) => name)));
  const frequencies = Array.from(names, (name) => ({
    name,
    frequency: selections.filter((selection) => selection.has(name)).length / selections.length,
  }));
  return {
    stability: meanJaccard(selections),
    frequencies: frequencies.sort((a, b) => b.frequency - a.frequency),
  };
}

/** The mean absolute SHAP value, with an interval for the luck of its samples. */
export interface Driver extends Estimate {
  readonly feature: string;
  /** 1 if higher values clearly raise the risk, -1 if they lower it, and otherwise 0. */
  readonly direction: number;
}

/** The work is set by this count of predictions, so that a wide table explains fewer patients. */
const PREDICTIONS = 40_000;
const BACKGROUND = 16;
const MOST_EXPLAINED_COLUMNS = 500;

function directionOf(values: readonly number[], contributions: Float64Array): number {
  const pairs = values
    .map((value, at) => [value, contributions[at]])
    .filter(([value]) => !Number.isNaN(value));
  const agreements = pairs.flatMap(([a, x]) => pairs.filter(([b]) => b > a).map(([, y]) => Math.sign(y - x)));
  const concordance = meanOf(agreements);
  return Math.abs(concordance) > 0.5 ? Math.sign(concordance) : 0;
}

/** A table in which each series is one column, of row numbers, and the way back to its summaries and steps. */
function bySource(whole: Table): { table: Table; expand(part: Table): Table } {
  const { rows } = whole;
  const parts = [...groupBy(whole.columns, ({ source }) => source).values()];
  return {
    table: {
      rows,
      columns: parts.map((sameSource) =>
        sameSource.length > 1 ? numberColumn(sameSource[0].source, range(rows)) : sameSource[0],
      ),
    },
    expand: (part) => ({
      rows: part.rows,
      columns: parts.flatMap((sameSource, at) =>
        sameSource.length > 1
          ? takeTableRows({ rows, columns: sameSource }, new Int32Array(cellsOf(part.columns[at]))).columns
          : part.columns[at],
      ),
    }),
  };
}

/** A quick, sampled SHAP ranking of the table's columns. `explain` gives a finer one. */
export async function driversOf(
  fitted: FittedLearner,
  data: Dataset,
  seed: number,
): Promise<Driver[] | undefined> {
  const { table, expand } = bySource(data.table);
  if (table.columns.length > MOST_EXPLAINED_COLUMNS) return undefined;
  const count = Math.min(
    100,
    Math.max(20, Math.floor(PREDICTIONS / (4 * BACKGROUND * table.columns.length))),
  );
  const predict: Predictor = async (rows) => risksAt(await predictRisks(fitted, expand(rows)), rows.rows, -1);
  const {
    values,
    rows: patients,
    importances,
  } = await shapImportance(
    (explained, background, weights) =>
      shap(predict, table, explained, background, { weights, exactUpTo: 0, seed }),
    table,
    { patients: count, background: BACKGROUND, seed },
  );
  const drivers = table.columns.map((column, at) => ({
    feature: column.name,
    ...importances[at],
    direction:
      column.type === "number" && data.table.columns.includes(column)
        ? directionOf(
            Array.from(patients, (row) => cellsOf(column)[row]),
            values[at],
          )
        : 0,
  }));
  return drivers.sort((a, b) => b.value - a.value);
}
