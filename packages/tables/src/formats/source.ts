// From a path, a stream or rows in memory to batches. A file's content tells its format, so its name cannot mislead.

import { InputError, printable, quote } from "@islet/core/errors";
import { joinArrays } from "@islet/numeric";
import { decoded, gunzipped, readPath, streamPath } from "#platform";
import type { Batch, ReadOptions } from "./batch.ts";
import { delimitedBatches } from "./delimited.ts";
import { checkLimit } from "./limits.ts";
import { refuseOtherFormats } from "./other-formats.ts";
import { peek } from "./peek.ts";
import { type ArqueroTable, columnBatches, recordBatches } from "./records.ts";

/** A path ("-" for standard input), a file's bytes, an array of objects, or an arquero table. */
export type DataSource = string | Uint8Array | AsyncIterable<Uint8Array> | readonly object[] | ArqueroTable;

const HEAD_CHARACTERS = 65_536;
const SIGNATURE_BYTES = 64;
/** A zip archive, an old workbook, or one of the XML and HTML tables that some systems save as .xls. */
const WORKBOOK = /^(PK[^\t-\xff]{2}|\xd0\xcf.\xe0|(\xef\xbb\xbf)?\s*<(\?xml|html|!doctype|table))/i;

async function* withPlainLineEnds(texts: AsyncIterable<string>, whole: boolean): AsyncGenerator<string> {
  let afterReturn = false;
  let characters = 0;
  for await (const text of texts) {
    characters += text.length;
    if (whole) checkLimit("characters of unpacked text", characters);
    yield (afterReturn && text.startsWith("\n") ? text.slice(1) : text).replace(/\r\n?/g, "\n");
    afterReturn = text.endsWith("\r");
  }
}

async function wholeFile(chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    checkLimit("bytes in a file that is read whole", bytes);
    parts.push(chunk);
  }
  return joinArrays([new Uint8Array(), ...parts]);
}

/** Python's spellings, such as latin-1 and utf_8_sig, as the web's. */
function webEncoding(name: string): string {
  const label = /^shift.?jis$/i.test(name)
    ? "shift_jis"
    : name.replaceAll("_", "-").replace(/(?<=^latin)-|-sig$/gi, "");
  return new TextDecoder(label).encoding;
}

async function* textBatches(bytes: AsyncIterable<Uint8Array>, options: ReadOptions): AsyncGenerator<Batch> {
  const { encoding = "utf-8", expected = [], whole = false } = options;
  const text = decoded(bytes, webEncoding(encoding));
  const [parts, texts] = await peek(withPlainLineEnds(text, whole), HEAD_CHARACTERS);
  const head = parts.join("");
  if (head.split("\0").length > 2 + head.length / 50) {
    throw new InputError(
      "This is not text, a workbook or Parquet. Save it as CSV or .xlsx, or name its encoding with `encoding`.",
    );
  }
  const firstLine = head.split("\n").find((line) => !/^\s*(%|$)/.test(line)) ?? "";
  if (/^\s*@relation\b/i.test(firstLine)) yield* (await import("./arff.ts")).arffBatches(texts, whole);
  else if (/^\s*(\[\s*[{[\]]|\{\s*["}])/.test(head))
    yield* (await import("./json.ts")).jsonBatches(head, texts);
  else yield* delimitedBatches(head, texts, expected);
}

async function* fileBatches(
  chunks: AsyncIterable<Uint8Array>,
  options: ReadOptions,
  unpacked = false,
): AsyncGenerator<Batch> {
  const [head, bytes] = await peek(chunks, SIGNATURE_BYTES);
  const signature = String.fromCharCode(...head.flatMap((chunk) => [...chunk.subarray(0, SIGNATURE_BYTES)]));
  refuseOtherFormats(signature);
  if (signature.startsWith("\x1f\x8b") && !unpacked) {
    yield* fileBatches(gunzipped(bytes), options, true);
  } else if (WORKBOOK.test(signature)) {
    yield* (await import("./workbook.ts")).workbookBatches(await wholeFile(bytes), {
      ...options,
      encoding: options.encoding && webEncoding(options.encoding),
    });
  } else if (signature.startsWith("PAR1\x15")) {
    yield* (await import("./parquet.ts")).parquetBatches(await wholeFile(bytes));
  } else yield* textBatches(bytes, options);
}

async function* inOneChunk(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  yield bytes;
}

export function readBatches(
  source: DataSource,
  options: ReadOptions = {},
): AsyncIterable<Batch> | Iterable<Batch> {
  if (typeof source === "string") return fileBatches(streamPath(source), options);
  if (source instanceof Uint8Array) return fileBatches(inOneChunk(source), options);
  if (Array.isArray(source)) return recordBatches([source]);
  if (typeof source === "object" && source !== null) {
    if (Symbol.asyncIterator in source) return fileBatches(source, options);
    if ("columnNames" in source) {
      const columns = source.columnNames().map((name) => source.array(name));
      return columnBatches(source.columnNames(), columns);
    }
  }
  throw new InputError("A table is a path, a file's bytes, an array of objects or an arquero table.");
}

const SYSTEM_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file. Check the path.",
  ENOTDIR: "There is no such file. Check the path.",
  EISDIR: "This is a folder. Name a file in it.",
  EACCES: "You may not read this file. Check its permissions.",
  Z_BUF_ERROR: "The gzip file is cut short. Copy it again.",
  Z_DATA_ERROR: "The gzip file is damaged. Copy it again.",
};

/** An error from reading `source`, with the file's name in front if the fault lies there. */
export function blameSource(
  error: unknown,
  source: DataSource,
  { encoding = "" }: ReadOptions = {},
): unknown {
  const { code = "" } = error as { code?: string };
  if (code === "ERR_ENCODING_NOT_SUPPORTED") {
    return new InputError(`There is no encoding ${quote(encoding)}. Try utf-8, windows-1252 or utf-16.`);
  }
  const message = error instanceof InputError ? error.message : SYSTEM_FAULTS[code];
  if (message === undefined) return error;
  const name = source === "-" ? "Standard input" : source;
  const blamed = new InputError(typeof name === "string" ? `${printable(name)}: ${message}` : message);
  return error instanceof InputError
    ? Object.assign(blamed, { column: error.column, questions: error.questions })
    : blamed;
}

/** A whole file's bytes, from its path or as they are. */
export async function readBytes(file: string | URL | Uint8Array): Promise<Uint8Array> {
  return file instanceof Uint8Array
    ? file
    : readPath(file).catch((error) => Promise.reject(blameSource(error, String(file))));
}
