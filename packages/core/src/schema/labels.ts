// Display names, for every place where a column or one of its values is named.
import { quote } from "../errors.ts";
import { foldText } from "./text.ts";

export interface Label {
  readonly label?: string;
  readonly unit?: string;
  /** Names for values, such as `{ 0: "Female", 1: "Male" }`. */
  readonly values?: Readonly<Record<string, string>>;
}

/** By column. */
export type Labels = Readonly<Record<string, Label>>;

/** Labels for other columns are passed over. */
export function withLabels<Named extends Label & { readonly name: string }>(
  columns: readonly Named[],
  labels: Labels,
): Named[] {
  const byName = new Map(Object.entries(labels).map(([name, label]) => [foldText(name), label]));
  return columns.map((column) => ({ ...column, ...byName.get(foldText(column.name)) }));
}

export function labelsOf(columns: readonly (Label & { readonly name: string })[]): Labels {
  const labelled = columns.filter(({ label, unit, values }) => label ?? unit ?? values);
  return Object.fromEntries(labelled.map(({ name, label, unit, values }) => [name, { label, unit, values }]));
}

/** Those of some columns, with each set of labels laid over the one before. */
export function displayNames(names: readonly string[], ...layers: readonly Labels[]): Labels {
  const columns = names.map((name) => ({ name }));
  return labelsOf(layers.reduce(withLabels, columns));
}

export interface Namer {
  column(name: string): string;
  /** With its unit in brackets. */
  measure(name: string): string;
  unit(name: string): string | undefined;
  value(name: string, value: string | number): string;
  /** The values that have names, each with its name. */
  codes(name: string): [value: string, label: string][];
  /** A message, with each column that it quotes by its display name. */
  text(message: string): string;
}

export function namerFor(labels: Labels = {}): Namer {
  const byName = new Map(Object.entries(labels));
  const byQuote = new Map(Array.from(byName, ([name, { label = name }]) => [quote(name), quote(label)]));
  const column = (name: string): string => byName.get(name)?.label ?? name;
  const unit = (name: string): string | undefined => byName.get(name)?.unit;
  const keyOf = (value: string | number): string | number =>
    /^-?(0|[1-9]\d*)(\.\d+)?$/.test(`${value}`) ? Number(value) : foldText(`${value}`);
  const codes: Namer["codes"] = (name) => Object.entries(byName.get(name)?.values ?? {});
  return {
    column,
    codes,
    unit,
    measure: (name) => (unit(name) ? `${column(name)} (${unit(name)})` : column(name)),
    value: (name, value) => codes(name).find(([code]) => keyOf(code) === keyOf(value))?.[1] ?? `${value}`,
    text: (message) => message.replace(/"[^"]*"/g, (quoted) => byQuote.get(quoted) ?? quoted),
  };
}
