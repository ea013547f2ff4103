// Which cells are missing values: the usual marks, and the codes that the user names.

import { InputError, quote } from "@islet/core/errors";
import { foldText } from "@islet/core/schema";
import { type Cell, unquoted } from "../formats/batch.ts";
import { bareNumber, parseNumber } from "./numbers.ts";
import { columnFinder, positionsOf } from "./raw-table.ts";

/** "None" is not here: it is an answer. */
const USUAL_MISSING = ["", "?", ".", "na", "n/a", "n.a", "nan", "null", "<na>", "nat", "'--"];
const SPREADSHEET_ERRORS = ["#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!"];
/** The lettered missing values of Stata and SAS. */
const LETTERED = Array.from("abcdefghijklmnopqrstuvwxyz_", (letter) => `.${letter}`);
const USUAL = new Set([...USUAL_MISSING, ...SPREADSHEET_ERRORS, ...LETTERED]);

export type CellTest = (cell: Cell) => boolean;

/** A test for these codes alone, or with `usual` for those texts too. */
export function codeTest(codes: readonly string[], usual?: ReadonlySet<string>): CellTest {
  const texts = new Set(codes.map(foldText));
  const numbers = new Set(codes.map((code) => parseNumber(code.replace(/^(-?\d+),(\d+)$/, "$1.$2"), ".")));
  numbers.delete(Number.NaN);
  return (cell) => {
    if (typeof cell === "number") return numbers.size > 0 && numbers.has(cell);
    const bare = bareNumber(cell);
    if (!Number.isNaN(bare)) return numbers.size > 0 && numbers.has(bare);
    // A code such as 999 may be written 999.0 or 999,0.
    if (/^ *-?\d+([.,]\d+)? *$/.test(cell))
      return numbers.size > 0 && numbers.has(Number(cell.replace(",", ".")));
    const text = foldText(cell);
    return texts.has(text) || (usual?.has(text) ?? false);
  };
}

/** It finds no number missing. */
export const isUsualMissing = codeTest([], USUAL);

export function missingTest(codes: readonly string[]): CellTest {
  return codes.length === 0 ? isUsualMissing : codeTest(codes, USUAL);
}

/** Each item is a code for every column, or `COLUMN=CODE,CODE`. An object gives codes by column. */
export type MissingOption =
  readonly (string | number)[] | Readonly<Record<string, string | number | readonly (string | number)[]>>;

export interface MissingCodes {
  readonly everywhere: readonly string[];
  /** By the column's position. */
  readonly byColumn: ReadonlyMap<number, readonly string[]>;
}

/** An equals sign that is not part of a limit such as <=5. */
const ASSIGNMENT = /[^<>=\s]\s*=/;

export function missingCodes(option: MissingOption = [], names: readonly string[]): MissingCodes {
  const everywhere: string[] = [];
  const byColumn = new Map<number, string[]>();
  const add = (column: number, codes: readonly unknown[]): unknown =>
    byColumn.set(column, [...(byColumn.get(column) ?? []), ...codes.map(String)]);

  function assign(text: string): void {
    // A name may hold an equals sign too, as REDCap's "History (choice=Stroke)" does.
    const find = columnFinder(names);
    const signs = Array.from(text.matchAll(/=/g), ({ index }) => index);
    const sign = signs.find((at) => find(unquoted(text.slice(0, at))) >= 0) ?? signs[0];
    const [column] = positionsOf([unquoted(text.slice(0, sign))], names);
    const items: string[] = text.slice(sign + 1).match(/\s*"[^"]*"[^,]*|[^,]+/g) ?? [];
    if (items.length === 0)
      throw new InputError(`\`missing\` ${quote(text)} names no code. Write it as COLUMN=CODE.`);
    const next = items.findIndex(
      (item, at) => at > 0 && ASSIGNMENT.test(item.replace(/^\s*"[^"]*"\s*$/, "")),
    );
    add(column, items.slice(0, next < 0 ? undefined : next).map(unquoted));
    if (next >= 0) assign(items.slice(next).join(","));
  }

  if (Array.isArray(option)) {
    for (const item of option.map(String)) ASSIGNMENT.test(item) ? assign(item) : everywhere.push(item);
  } else
    for (const [name, codes] of Object.entries(option)) add(positionsOf([name], names)[0], [codes].flat());
  return { everywhere, byColumn };
}

/** All the codes of one column. */
export function codesOf({ everywhere, byColumn }: MissingCodes, column: number): string[] {
  return [...everywhere, ...(byColumn.get(column) ?? [])];
}

const UNKNOWN = new RegExp(
  `^\\W*(${[
    "unk|unkn|unknown|missing|miss|nk|dk|n\\W?d|pending|refused|declined|ltfu|lost( to follow.?up)?|no data|no answer",
    "(not|don.?t) (known?|recorded|available|documented|reported|stated|assessed|done|measured|sure)",
    "unbekannt|fehlt|fehlend|k\\W? ?a|keine angaben?|inconnue?|manquante?|nsp|non renseignée?|perdu de vue",
    "desconocid[oa]|desconhecid[oa]|ignorado|sin datos?|ns/nc|sconosciut[oa]|non not[oa]|onbekend|okänd|ukjent|ukendt",
    "brak danych|nieznan[ya]|bilinmiyor|неизвестно|нет данных|未知|不详|不明",
  ].join("|")})[.)\\]]*$`,
);

/** Whether a text says that the value is not known. Among categories it is an answer, but never among numbers or outcomes. */
export function saysUnknown(cell: Cell): boolean {
  return typeof cell === "string" && UNKNOWN.test(foldText(cell));
}
