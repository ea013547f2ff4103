// Weka's format, which no maintained package reads.
import { cleanText, InputError } from "@islet/core";
import type { Batch } from "./batch.ts";
import { checkLimit } from "./limits.ts";

const QUOTED = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
const ATTRIBUTE = new RegExp(String.raw`^@attribute\s+(${QUOTED}|[^\s{]+)\s*(.*)$`, "i");
const VALUE = new RegExp(String.raw`(?:^|,)\s*(${QUOTED}|[^,]*)\s*(?=,|$)`, "g");

function unquote(text: string): string {
  return /^(['"]).*\1$/.test(text) ? text.slice(1, -1).replace(/\\(.)/g, "$1") : text;
}

async function* linesOf(texts: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = "";
  for await (const text of texts) {
    const lines = (rest + text).split("\n");
    rest = lines.pop() as string;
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

function denseRow(line: string): string[] {
  return /['"]/.test(line)
    ? Array.from(line.matchAll(VALUE), ([, value]) => unquote(value.trim()))
    : line.split(",");
}

export async function* arffBatches(texts: AsyncIterable<string>): AsyncGenerator<Batch> {
  const names: string[] = [];
  const defaults: string[] = [];
  let inData = false;
  let rowNumber = 0;
  for await (const lines of linesOf(texts)) {
    const rows: string[][] = [];
    const rowNumbers: number[] = [];
    for (const line of lines.map((text) => text.trim())) {
      rowNumber++;
      if (line === "" || line.startsWith("%")) continue;
      if (inData) {
        const row = line.startsWith("{") ? sparseRow(line, defaults) : denseRow(line);
        if (row.length < names.length || row.slice(names.length).some((cell) => cell.trim() !== "")) {
          throw new InputError(
            `Row ${rowNumber} has ${row.length} values for ${names.length} attributes. Mend or delete it.`,
          );
        }
        rows.push(row);
        rowNumbers.push(rowNumber);
        continue;
      }
      inData = /^@data\b/i.test(line);
      const [, name, type] = ATTRIBUTE.exec(line) ?? [];
      if (name === undefined) continue;
      checkLimit("columns", names.push(cleanText(unquote(name))));
      defaults.push(type.startsWith("{") ? denseRow(type.slice(1).replace(/}\s*$/, ""))[0] : "0");
    }
    if (rows.length > 0) yield { names, rows, rowNumbers };
  }
  if (!inData) throw new InputError("The ARFF file has no @data line. Export it again.");
}
