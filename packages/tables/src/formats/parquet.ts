import { InputError } from "@islet/core";
import { bytesOfBase64, groupBy, sumOf } from "@islet/numeric";
import { type DataType, Type, tableFromIPC } from "@uwdata/flechette";
import {
  type ColumnData,
  type Compressors,
  type FileMetaData,
  parquetMetadata,
  parquetRead,
  parquetSchema,
  type SchemaElement,
} from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { offsetsIn } from "../time/zones.ts";
import { type Batch, dateCell, durationCell, instantCell } from "./batch.ts";
import { checkLimit } from "./limits.ts";
import { hasSoundPages } from "./parquet-pages.ts";
import { columnBatches } from "./records.ts";

/** An empty column has an empty page, on which the LZ4 decoder fails. */
const DECOMPRESSORS: Compressors = Object.fromEntries(
  Object.entries(compressors).map(([codec, decompress]) => [
    codec,
    (input: Uint8Array, length: number) => (length === 0 ? new Uint8Array() : decompress(input, length)),
  ]),
);

/** Parquet stores instants in UTC, and durations as counts. Their zones and units are in the Arrow schema that pandas, polars and R add. */
function arrowTypesOf({ key_value_metadata: entries }: FileMetaData): Map<string, DataType> {
  const schema = entries?.find(({ key }) => key === "ARROW:schema")?.value;
  const fields = schema ? tableFromIPC(bytesOfBase64(schema)).schema.fields : [];
  return new Map(fields.map(({ name, type }) => [name, type]));
}

/** Returns a function that writes a column's dates and durations with their zone and unit. */
function cellWriter(
  { logical_type: logical, converted_type: converted }: SchemaElement,
  arrow?: DataType,
): (value: unknown) => unknown {
  if (arrow?.typeId === Type.Duration)
    return (value) =>
      value === null || value === undefined ? value : durationCell(Number(value) / 1000 ** (arrow.unit - 1));
  const isUtc = logical?.type === "TIMESTAMP" ? logical.isAdjustedToUTC : converted?.startsWith("TIMESTAMP");
  const zone = arrow?.typeId === Type.Timestamp ? arrow.timezone : isUtc && "UTC";
  const offsetAt = zone ? offsetsIn(zone) : undefined;
  return (value) => {
    if (!(value instanceof Date)) return value;
    const time = value.getTime();
    if (Number.isNaN(time)) throw new RangeError("A date is out of range.");
    return offsetAt ? instantCell(time, offsetAt(time)) : dateCell(time);
  };
}

async function columnsOf(bytes: Uint8Array): Promise<Map<string, unknown[]>> {
  const file = new Uint8Array(bytes).buffer;
  const metadata = parquetMetadata(file);
  const rows = Number(metadata.num_rows);
  const elements = parquetSchema(metadata).children.map(({ element }) => element);
  checkLimit("rows", rows);
  checkLimit("cells", rows * elements.length);
  const unpacked = sumOf(metadata.row_groups.map((group) => Number(group.total_byte_size)));
  checkLimit("bytes in a file that is read whole", unpacked, "The unpacked Parquet file");

  for (const { meta_data: chunk } of metadata.row_groups.flatMap(({ columns }) => columns))
    if (chunk && !hasSoundPages(file, metadata.schema, chunk, DECOMPRESSORS))
      throw new RangeError("A page is damaged.");
  const chunks: ColumnData[] = [];
  // Nothing may fail in the callback, where an error would reach no one.
  await parquetRead({
    file,
    metadata,
    compressors: DECOMPRESSORS,
    onChunk: (chunk) => void chunks.push(chunk),
  });
  const types = arrowTypesOf(metadata);
  const chunksOf = groupBy(chunks, ({ columnName }) => columnName);
  return new Map(
    elements.map((element) => {
      const parts = chunksOf.get(element.name) ?? [];
      if (sumOf(parts.map(({ columnData }) => columnData.length)) !== rows)
        throw new RangeError("A page is missing.");
      const [values, write] = [new Array<unknown>(rows), cellWriter(element, types.get(element.name))];
      for (const { columnData, rowStart } of parts)
        for (let at = 0; at < columnData.length; at++) values[rowStart + at] = write(columnData[at]);
      return [element.name, values];
    }),
  );
}

export async function* parquetBatches(bytes: Uint8Array): AsyncGenerator<Batch> {
  const columns = await columnsOf(bytes).catch((error) => {
    throw error instanceof InputError
      ? error
      : new InputError("The Parquet file is damaged or cut short. Export it again.");
  });
  yield* columnBatches([...columns.keys()], [...columns.values()]);
}
