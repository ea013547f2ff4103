import { InputError } from "@islet/core";
import { Tokenizer, TokenParser } from "@streamparser/json";
import type { Batch } from "./batch.ts";
import { checkLimit } from "./limits.ts";
import { peek } from "./peek.ts";
import { columnBatches, recordBatches } from "./records.ts";

/** A whole number with more digits than a double holds, such as a national identity number, stays text. */
class DigitKeepingTokenizer extends Tokenizer {
  protected override parseNumber(text: string): number {
    return (text.length > 15 && /^-?\d+$/.test(text) ? text : Number(text)) as number;
  }
}

const PIECE_CHARACTERS = 65_536;

/** A file's bytes arrive as one text, which would count as one long row. No piece ends inside a character. */
async function* inPieces(texts: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const text of texts)
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = start + PIECE_CHARACTERS;
      if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
      yield text.slice(start, end);
    }
}

/** The items of a top-level array, or else the top-level values, as their text arrives. */
async function* valuesOf(texts: AsyncIterable<string>, inArray: boolean): AsyncGenerator<unknown[]> {
  const tokenizer = new DigitKeepingTokenizer({ separator: "" });
  const parser = new TokenParser({ paths: [inArray ? "$.*" : "$"], keepStack: false, separator: "" });
  tokenizer.onToken = (token) => parser.write(token);
  tokenizer.onEnd = () => parser.isEnded || parser.end();
  let values: unknown[] = [];
  let count = 0;
  let unfinished = 0;
  parser.onValue = ({ value }) => {
    values.push(value);
    count++;
    unfinished = 0;
  };
  function attempt(step: () => void): unknown[] {
    values = [];
    try {
      step();
    } catch {
      throw new InputError(
        `The JSON is broken or cut short in row ${count + 1}. Mend it there, or export it again.`,
      );
    }
    return values;
  }
  for await (const text of texts) {
    unfinished += text.length;
    if (inArray || count > 0) checkLimit("characters in a row", unfinished, `Row ${count + 1}`);
    else checkLimit("bytes in a file that is read whole", unfinished);
    yield attempt(() => tokenizer.write(text));
  }
  yield attempt(() => tokenizer.end());
}

/** A whole table in one object: `{ "rows": [...] }`, or each column as an array or keyed by row, as pandas writes. */
function tableIn(document: unknown): AsyncIterable<Batch> | Iterable<Batch> | undefined {
  const parts: unknown[] = Object.values(document ?? {});
  const lists = parts.filter(Array.isArray).filter(([first]) => first?.constructor === Object);
  if (lists.length === 1) return recordBatches(lists);
  if (parts.length === 0 || !parts.every((part) => typeof part === "object" && part !== null))
    return undefined;
  if (new Set(parts.map((part) => Object.keys(part).join())).size > 1)
    throw new InputError('The JSON is not a table. Give an array of patients, each as { "column": value }.');
  return columnBatches(Object.keys(document ?? {}), parts.map(Object.values));
}

/** JSON and JSON Lines. `head` is the start of the text, and `texts` is all of it. */
export async function* jsonBatches(head: string, texts: AsyncIterable<string>): AsyncGenerator<Batch> {
  const inArray = head.trimStart().startsWith("[");
  // A lone object may be a whole table, so the first waits for a second.
  const [first, blocks] = await peek(valuesOf(inPieces(texts), inArray), 2);
  const values = first.flat();
  yield* (!inArray && values.length < 2 && tableIn(values[0])) || recordBatches(blocks);
}
