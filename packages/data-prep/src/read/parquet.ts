import { InputError, sumOf } from "@islet/core";
import { parquetMetadata, parquetRead, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import type { Batch } from "./batch.ts";
import { checkLimit } from "./limits.ts";
import { columnBatches } from "./records.ts";

async function columnsOf(bytes: Buffer): Promise<Map<string, unknown[]>> {
  const file = new Uint8Array(bytes).buffer;
  const metadata = parquetMetadata(file);
  const rows = Number(metadata.num_rows);
  const names = parquetSchema(metadata).children.map(({ element }) => element.name);
  checkLimit("rows", rows);
  checkLimit("cells", rows * names.length);
  const unpacked = sumOf(metadata.row_groups.map((group) => Number(group.total_byte_size)));
  checkLimit("bytes in a file that is read whole", unpacked, "The unpacked Parquet file");

  const columns = new Map(names.map((name) => [name, new Array<unknown>(rows)]));
  await parquetRead({
    file,
    metadata,
    compressors,
    onChunk({ columnName, columnData, rowStart }) {
      const values = columns.get(columnName) ?? [];
      for (let at = 0; at < columnData.length; at++) values[rowStart + at] = columnData[at];
    },
    // Without this, a broken page would be skipped in silence.
    onComplete() {},
  });
  return columns;
}

export async function* parquetBatches(bytes: Buffer): AsyncGenerator<Batch> {
  const columns = await columnsOf(bytes).catch((error) => {
    throw error instanceof InputError
      ? error
      : new InputError("The Parquet file is damaged or cut short. Export it again.");
  });
  yield* columnBatches([...columns.keys()], [...columns.values()]);
}
