import { InputError } from "@islet/core";
import Papa from "papaparse";
import { type Batch, isBlank } from "./batch.ts";
import { gridBatches, HEAD_ROWS } from "./grid.ts";
import { nameCounter } from "./header.ts";
import { checkLimit, LIMITS } from "./limits.ts";
import { peek } from "./peek.ts";

const SEPARATORS = [",", "\t", ";", "|", " "];

/** The separator that sets an expected name apart, and then the one that gives the most rows of one width. */
function chooseSeparator(head: string, expected: readonly string[]): string {
  const countNames = nameCounter(expected);
  const scores = SEPARATORS.map((delimiter) => {
    if (!head.includes(delimiter)) return delimiter === " " ? -1 : 0;
    const { data } = Papa.parse<string[]>(head, { delimiter, newline: "\n", preview: HEAD_ROWS });
    const rows = data.filter((row) => !row.every(isBlank));
    const named = rows.some((row) => row.length > 1 && countNames(row) > 0);
    const alike = rows.map(({ length }) =>
      length > 1 ? rows.filter((row) => row.length === length).length : 0,
    );
    const agreeing = Math.max(0, ...alike);
    // Spaces occur in names and titles, so they separate only on the best of evidence.
    if (delimiter === " ") return named && agreeing >= rows.length - 1 ? 0.5 : -1;
    if (agreeing <= rows.length / 2 && !named) return 0;
    return (named ? 1000 : 0) + agreeing + (rows[alike.indexOf(agreeing)]?.length ?? 0) / 1e6;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))];
}

/** Parses whole rows as their text arrives. Line ends are "\n". */
async function* parseRows(texts: AsyncIterable<string>, delimiter: string): AsyncGenerator<string[][]> {
  // Its "fast mode" splits each line, which is slower on short ones.
  const parser = new Papa.Parser({ delimiter, newline: "\n", fastMode: false });
  let rest = "";
  let rowsBefore = 0;
  function parse(more: boolean): string[][] {
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(rest, 0, more);
    // A row that the next text will finish is parsed again then.
    const broken = errors.find(({ row = 0 }) => !more || row < data.length);
    if (broken) {
      const rowNumber = rowsBefore + (broken.row ?? 0) + 1;
      throw new InputError(
        `Row ${rowNumber} has a quote that is not closed. Close it, or double a quote that is part of a cell.`,
      );
    }
    if (rest.length > LIMITS["characters in a cell"]) {
      data.forEach((row, at) => {
        const longest = row.reduce((most, cell) => Math.max(most, cell.length), 0);
        checkLimit("characters in a cell", longest, `Row ${rowsBefore + at + 1}`);
      });
    }
    rowsBefore += data.length;
    rest = rest.slice(meta.cursor);
    checkLimit("characters in a row", rest.length, `Row ${rowsBefore + 1}`);
    return data;
  }
  for await (const text of texts) {
    rest += text;
    yield parse(true);
  }
  if (rest !== "") yield parse(false);
}

/** `head` is the start of the text, and `texts` is all of it. */
export async function* delimitedBatches(
  head: string,
  texts: AsyncIterable<string>,
  expected: readonly string[],
): AsyncGenerator<Batch> {
  const delimiter = chooseSeparator(head, expected);
  // The header is chosen among the first rows, so they must come together.
  const [, blocks] = await peek(parseRows(texts, delimiter), HEAD_ROWS, (first) => [first.flat()]);
  for await (const batch of gridBatches(blocks, expected))
    yield { ...batch, favoursDecimalComma: delimiter === ";" };
}
