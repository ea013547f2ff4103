// Weka's format, which no maintained package reads.

import { InputError } from "@islet/core";
import { cleanText } from "@islet/core/schema";
import { dayjs } from "../time/calendar.ts";
import type { Batch } from "./batch.ts";
import { distinctNames } from "./header.ts";
import { checkLimit } from "./limits.ts";

const QUOTED = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
const ATTRIBUTE = new RegExp(String.raw`^@attribute\s+(${QUOTED}|[^\s{]+)\s*(.*)$`, "i");
const VALUE = new RegExp(String.raw`(?:^|,)\s*(${QUOTED}|[^,]*)\s*(?=,|$)`, "g");
const SPACED_VALUE = new RegExp(String.raw`(${QUOTED}|\S+)`, "g");
const QUOTED_OR_COMMENT = new RegExp(String.raw`(${QUOTED})|(?:^|\s)%.*`, "g");
const WEIGHT = /(?<=.)[\s,]\s*\{\s*([\d.e+-]+)\s*\}$/i;

function unquote(text: string): string {
  return /^(['"]).*\1$/.test(text) ? text.slice(1, -1).replace(/\\(.)/g, "$1") : text;
}

async function* linesOf(texts: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = "";
  for await (const text of texts) {
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    checkLimit("characters in a row", rest.length, "A row");
    yield lines;
  }
  yield [rest];
}

/** `{1 x, 4 y}` gives only the values that are not a column's default: zero, or its first category. */
function sparseRow(line: string, defaults: readonly string[]): string[] {
  const row = [...defaults];
  for (const [, position, value] of line.matchAll(
    new RegExp(String.raw`(\d{1,6})\s+(${QUOTED}|[^,}]*)`, "g"),
  )) {
    row[Number(position)] = unquote(value.trim());
  }
  return row;
}

/** Values lie between commas or, in a row that has none, between tabs or spaces. */
function denseRow(line: string): string[] {
  if (line.includes(",") && !/['"]/.test(line)) return line.split(",");
  const hasCommas = line.replace(QUOTED_OR_COMMENT, "").includes(",");
  return Array.from(line.matchAll(hasCommas ? VALUE : SPACED_VALUE), ([, value]) => unquote(value.trim()));
}

interface Attribute {
  readonly name: string;
  /** What a sparse row means by leaving it out. */
  readonly fallback: string;
  /** For a date in a stated format, that format as Day.js writes it. */
  readonly dateFormat?: string;
}

function attributeOf(name: string, type: string): Attribute {
  const javaFormat = /^date\s+(.+)/i.exec(type)?.[1];
  return {
    name: cleanText(unquote(name)),
    fallback: type.startsWith("{") ? denseRow(type.slice(1).replace(/}\s*$/, ""))[0] : "0",
    dateFormat:
      javaFormat &&
      unquote(javaFormat).replace(/'(.*?)'|[yd]+/g, (symbols, text) =>
        text ? `[${text}]` : symbols.toUpperCase(),
      ),
  };
}

/** Returns a function that gives the cells of a line of data. */
function rowReader(
  attributes: readonly Attribute[],
  refusesWeights: boolean,
): (line: string, rowNumber: number) => string[] {
  const defaults = attributes.map(({ fallback }) => fallback);
  const dates = [...attributes.entries()].filter(([, { dateFormat }]) => dateFormat);
  return (whole, rowNumber) => {
    const weight = whole.endsWith("}") ? WEIGHT.exec(whole) : null;
    if (weight && refusesWeights && Number(weight[1]) !== 1) {
      throw new InputError(
        `Row ${rowNumber} has a weight of ${weight[1]}, and Islet counts every row once. Remove the weights in braces.`,
      );
    }
    const line = weight ? whole.slice(0, weight.index).replace(/,\s*$/, "") : whole;
    const row = line.startsWith("{") ? sparseRow(line, defaults) : denseRow(line);
    if (row.length < defaults.length || row.slice(defaults.length).some((cell) => cell.trim() !== "")) {
      throw new InputError(
        `Row ${rowNumber} has ${row.length} values for ${defaults.length} attributes. Mend or delete it.`,
      );
    }
    for (const [at, { dateFormat }] of dates) {
      const date = dayjs(row[at].trim(), dateFormat);
      if (date.isValid()) row[at] = date.format("YYYY-MM-DD");
    }
    return row;
  };
}

/** Rows' weights would change a fit or a score, and not a prediction. */
export async function* arffBatches(
  texts: AsyncIterable<string>,
  refusesWeights: boolean,
): AsyncGenerator<Batch> {
  const attributes: Attribute[] = [];
  let readRow: ReturnType<typeof rowReader> | undefined;
  let names: string[] = [];
  let rowNumber = 0;
  for await (const lines of linesOf(texts)) {
    const rows: string[][] = [];
    const rowNumbers: number[] = [];
    for (const text of lines) {
      rowNumber++;
      const line = (text.includes("%") ? text.replace(QUOTED_OR_COMMENT, "$1") : text).trim();
      if (line === "") continue;
      if (readRow) {
        rows.push(readRow(line, rowNumber));
        rowNumbers.push(rowNumber);
      } else if (/^@data\b/i.test(line)) {
        readRow = rowReader(attributes, refusesWeights);
        names = distinctNames(attributes.map(({ name }) => name));
      } else {
        const [, name, type] = ATTRIBUTE.exec(line) ?? [];
        if (name !== undefined) checkLimit("columns", attributes.push(attributeOf(name, type)));
      }
    }
    if (rows.length > 0) yield { names, rows, rowNumbers };
  }
  if (!readRow) throw new InputError("The ARFF file has no @data line. Export it again.");
}
