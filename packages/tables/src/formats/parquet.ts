import { InputError } from "@islet/core";
import { bytesOfBase64, sumOf } from "@islet/numeric";
import { type DataType, Type, tableFromIPC } from "@uwdata/flechette";
import { type Compressors, type FileMetaData, parquetMetadata, parquetRead, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { type Batch, dateCell } from "./batch.ts";
import { checkLimit } from "./limits.ts";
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

/** Returns a function that gives what the clocks of a zone showed at an instant. */
function clockIn(timeZone = "+00:00"): (instant: Date) => string {
  const [, sign, hours, minutes] = /^([+-])(\d\d):?(\d\d)$/.exec(timeZone) ?? [];
  if (sign)
    return (instant) =>
      dateCell(instant.getTime() + Number(`${sign}6e4`) * (60 * Number(hours) + Number(minutes)));
  // Sweden writes dates as ISO does.
  const format = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" });
  return (instant) => format.format(instant).replace(" 00:00:00", "").replace(" ", "T");
}

async function columnsOf(bytes: Uint8Array): Promise<Map<string, unknown[]>> {
  const file = new Uint8Array(bytes).buffer;
  const metadata = parquetMetadata(file);
  const rows = Number(metadata.num_rows);
  const names = parquetSchema(metadata).children.map(({ element }) => element.name);
  checkLimit("rows", rows);
  checkLimit("cells", rows * names.length);
  const unpacked = sumOf(metadata.row_groups.map((group) => Number(group.total_byte_size)));
  checkLimit("bytes in a file that is read whole", unpacked, "The unpacked Parquet file");

  const columns = new Map(names.map((name) => [name, new Array<unknown>(rows)]));
  const types = arrowTypesOf(metadata);
  await parquetRead({
    file,
    metadata,
    compressors: DECOMPRESSORS,
    onChunk({ columnName, columnData, rowStart }) {
      const values = columns.get(columnName) ?? [];
      const type = types.get(columnName);
      const clock = clockIn((type?.typeId === Type.Timestamp && type.timezone) || undefined);
      const perHour = type?.typeId === Type.Duration ? 3600 * 1000 ** type.unit : undefined;
      for (let at = 0; at < columnData.length; at++) {
        const value = columnData[at];
        values[rowStart + at] =
          value instanceof Date ? clock(value) : perHour && value != null ? Number(value) / perHour : value;
      }
    },
    // Without this, a broken page would be skipped in silence.
    onComplete() {},
  });
  return columns;
}

export async function* parquetBatches(bytes: Uint8Array): AsyncGenerator<Batch> {
  const columns = await columnsOf(bytes).catch((error) => {
    throw error instanceof InputError
      ? error
      : new InputError("The Parquet file is damaged or cut short. Export it again.");
  });
  yield* columnBatches([...columns.keys()], [...columns.values()]);
}
