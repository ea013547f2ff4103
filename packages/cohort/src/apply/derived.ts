// The option `derive`: which new columns a study needs, and those columns, from the raw ones as they were read.

import type { Column, Field } from "@islet/core";
import { InputError, quote } from "@islet/core/errors";
import { type Derived, derivedColumns, namesRead } from "@islet/core/formulas";
import { fieldOf } from "@islet/core/schema";
import { columnFinder, positionsOf } from "@islet/tables/cells";
import {
  type Definition,
  isSameName,
  namesInTree,
  parseDefinitions,
  resolveFormulas,
  type Source,
} from "@islet/tables/formulas";
import type { TableOptions } from "../options.ts";
import type { Predictor } from "../propose/assign-roles.ts";
import type { Design } from "./cohort-of.ts";
import type { Sides, StudyRows } from "./study-rows.ts";

export interface Wanted {
  /** The predictors, the subgroups, and the steps towards them. */
  readonly definitions: readonly Definition[];
  readonly predictors: readonly string[];
  /** The positions of the raw columns that they read. */
  readonly sources: ReadonlySet<number>;
  /** For each raw column that a predictor reads: that predictor's name. */
  readonly users: ReadonlyMap<number, string>;
}

const isAmong = (list: readonly string[] | string | undefined, name: string): boolean =>
  [list ?? []].flat().some((listed) => isSameName(listed, name));

/** Some definitions, and the earlier ones that they use. */
function withSteps(some: readonly Definition[], all: readonly Definition[]): Definition[] {
  const needed = new Set(some);
  for (const own of all.toReversed())
    if ([...needed].some(({ tree }) => isAmong(namesInTree(tree), own.name))) needed.add(own);
  return all.filter((own) => needed.has(own));
}

/** The names in some definitions that are no other definition's. A word that has lost its quotes is among them. */
export function rawNamesIn(definitions: readonly Definition[]): string[] {
  const own = definitions.map(({ name }) => name);
  return definitions.flatMap(({ tree }) => namesInTree(tree)).filter((name) => !isAmong(own, name));
}

/** The options, as far as they speak of the table's own columns. */
export function withoutDerived<Options extends TableOptions>(
  options: Options,
  names: readonly string[],
): Options {
  const definitions = parseDefinitions(options.derive);
  if (definitions.length === 0) return options;
  const derived = definitions.map(({ name }) => name);
  const taken = derived.find((name) => isAmong(names, name));
  if (taken !== undefined)
    throw new InputError(
      `The table already has a column ${quote(taken)}. Give the one of \`derive\` another name.`,
    );
  const roles = [
    "target",
    "followUp",
    "start",
    "entry",
    "group",
    "weights",
    "cluster",
    "strata",
    "counts",
    "site",
    "time",
    "compare",
    "categorical",
    "numeric",
    "zeroIsMissing",
  ] as const;
  for (const option of roles) {
    const name = derived.find((own) => isAmong(options[option] || undefined, own));
    if (name !== undefined)
      throw new InputError(
        `\`${option}\` takes a column of the table, and ${quote(name)} is derived. A derived column can be a predictor, or be used by \`where\` and \`subgroup\`.`,
      );
  }
  const raw = (list?: readonly string[]): string[] | undefined =>
    list?.filter((name) => !isAmong(derived, name));
  return { ...options, features: raw(options.features), drop: raw(options.drop), known: raw(options.known) };
}

/** A start is known from the outset, and an age may be counted to it. */
function refuseSides(
  { users }: Wanted,
  names: readonly string[],
  sides: Sides,
  { start }: TableOptions,
): void {
  const { outcome, group, weight, cluster, strata, count, site, time, compared } = sides;
  for (const [at, user] of users) {
    const name = names[at];
    if (outcome.includes(at) && !isAmong(start, name))
      throw new InputError(
        `${quote(user)} is derived from ${quote(name)}, which is part of the outcome, so it cannot be a predictor. Take that out of its formula.`,
      );
    const [option] =
      Object.entries({ group, weights: weight, cluster, strata, counts: count, site, time }).find(
        ([, own]) => own === at,
      ) ?? (compared.includes(at) ? ["compare"] : []);
    if (option)
      throw new InputError(
        `${quote(user)} is derived from ${quote(name)}, which is named by \`${option}\`, so it cannot be a predictor. If it is only for \`where\` or \`subgroup\`, add \`drop\` ${quote(user)}.`,
      );
  }
}

export function wantedBy(options: TableOptions, names: readonly string[], sides: Sides): Wanted {
  const all = parseDefinitions(options.derive);
  const predictors = all.filter(
    ({ name }) => !isAmong(options.drop, name) && isAmong(options.features ?? name, name),
  );
  const subgroups = all.filter(({ name }) => isAmong(options.subgroup, name));
  const sourcesOf = (some: readonly Definition[]): number[] =>
    some.length === 0
      ? []
      : rawNamesIn(withSteps(some, all))
          .map(columnFinder(names))
          .filter((at) => at >= 0);
  const wanted = {
    definitions: withSteps([...predictors, ...subgroups], all),
    predictors: predictors.map(({ name }) => name),
    sources: new Set(sourcesOf([...predictors, ...subgroups])),
    users: new Map(predictors.flatMap((own) => sourcesOf([own]).map((at) => [at, own.name] as const))),
  };
  refuseSides(wanted, names, sides, options);
  return wanted;
}

function sourceOf({ column, field }: Predictor, { profiles, names }: StudyRows): Source {
  const { name } = column;
  if (column.type === "category") return { name, levels: column.levels };
  const { cells, raw } = profiles[names.indexOf(name)];
  return {
    name,
    isFlag: column.values.every((value) => !value || value === 1),
    isDate: field.type === "number" && field.date,
    isPercent: cells.notation === "percent" || raw.unit === "%",
  };
}

/** A band lists its levels in their own order, and not by how common they are. */
function derivedField({ levels }: Derived, column: Column, patients: Int32Array | undefined): Field {
  const field = fieldOf(column, patients);
  if (!levels || field.type === "number") return field;
  const categories = levels.filter((level) => field.categories.includes(level));
  return {
    ...field,
    categories,
    shares: categories.map((level) => field.shares[field.categories.indexOf(level)]),
  };
}

/** `read` has each raw column that a formula needs. */
export function withDerived(
  design: Design,
  wanted: Wanted,
  read: readonly Predictor[],
  rows: StudyRows,
): Design {
  if (wanted.definitions.length === 0) return design;
  const { names, rowNumbers, labels } = rows;
  const derived = resolveFormulas(wanted.definitions, {
    has: (name) => columnFinder(names)(name) >= 0,
    get(name) {
      const [at] = positionsOf([name], names);
      const source = read.find(({ column }) => column.name === names[at]);
      if (!source) throw new InputError(`${quote(names[at])} has no values to derive from.`);
      return sourceOf(source, rows);
    },
  });
  const table = { rows: labels.length, columns: read.map(({ column }) => column) };
  const own = derived.filter(({ name }) => wanted.predictors.includes(name));
  const constant = own.find(
    ({ formula }) => !table.columns.some(({ name }) => namesRead([formula], derived).has(name)),
  );
  if (constant)
    throw new InputError(
      `${quote(constant.name)} uses no column, so it is no predictor. If it is only a step towards another, add \`drop\` ${quote(constant.name)}.`,
    );
  const made = derivedColumns(own, table, derived, rowNumbers).map((column, at) => ({
    column,
    field: derivedField(own[at], column, design.patients.patients),
    readings: [],
  }));
  const used = namesRead(
    own.map(({ formula }) => formula),
    derived,
  );
  return {
    ...design,
    predictors: [...design.predictors, ...made],
    derivation: {
      columns: derived,
      table,
      inputs: read
        .filter((source) => used.has(source.column.name) && !design.predictors.includes(source))
        .map((source) => ({ ...source, field: { ...source.field, indirect: true } })),
    },
  };
}
