import { readRawTable } from "@islet/tables/visits";
import { timestamp } from "@uwdata/flechette";
import { expect, test } from "vitest";
import { parquetOf } from "../../../../test/files.ts";

const cellsOf = async (source, options = {}) =>
  (await readRawTable(source, options, [])).columns.map(({ cells, codes }) =>
    Array.from(codes, (code) => cells[code]),
  );

test("a Parquet file with any byte damaged gives a table or a message", async () => {
  const times = Array.from({ length: 12 }, (_, day) => new Date(Date.UTC(2022, 4, day + 1)));
  const file = parquetOf(
    [{ name: "seen", data: times, type: "TIMESTAMP", arrow: timestamp(1, "Europe/Berlin") }],
    { codec: "UNCOMPRESSED" },
  );
  const endings = new Set();
  for (let at = 5; at < 160; at++)
    endings.add(
      await cellsOf(file.with(at, file[at] ^ 0x7f)).then(
        ([{ length }]) => length,
        ({ name }) => name,
      ),
    );
  expect(endings).toEqual(new Set([12, "InputError"]));
});

test("a Parquet page with a run of a billion values gives a message, and does not fill the memory", async () => {
  const data = Array.from({ length: 64 }, (_, row) => ["north", "south"][row % 2]);
  const file = parquetOf([{ name: "ward", data, type: "STRING" }], { codec: "UNCOMPRESSED" });
  const packed = file.indexOf(Buffer.from([0xaa, 0xaa, 0xaa, 0xaa]));
  file.set([0xfe, 0xff, 0xff, 0xff, 0x07], packed - 1);
  await expect(cellsOf(file)).rejects.toThrow("The Parquet file is damaged");
});

test("so does a timestamp that is no date, with no error left over to end the process", async () => {
  const file = parquetOf([
    { name: "seen", data: [0n, 2n ** 62n], type: "TIMESTAMP", arrow: timestamp(1, "Europe/Berlin") },
  ]);
  await expect(cellsOf(file)).rejects.toThrow("The Parquet file is damaged");
});
