import { gzipSync } from "node:zlib";
import { readAllPatients } from "@islet/tables";
import { readRawTable } from "@islet/tables/visits";
import { timestamp } from "@uwdata/flechette";
import { describe, expect, test } from "vitest";
import { csvOf, parquetOf, workbookOf } from "../../../test/files.ts";
import { gunzipped } from "../src/platform.browser.ts";

const cellsOf = async (source, options = {}) =>
  (await readRawTable(source, options, [])).columns.map(({ cells, codes }) =>
    Array.from(codes, (code) => cells[code]),
  );

test.each(["diabetic", "1", "Smith"])(
  "a wanted column that is only a cell, %s, is absent, and no row is printed",
  async (name) => {
    const rows = Array.from({ length: 20 }, (_, row) => ({
      who: row === 7 ? "Smith" : `P${row}`,
      age: 40 + row,
      group: row % 2 ? "diabetic" : "well",
      y: row % 2,
    }));
    await expect(
      readAllPatients(csvOf(rows), { fields: [{ name, type: "category", categories: [] }], missing: [] }),
    ).rejects.toThrow(`There is no column "${name}". The columns are "who", "age", "group", "y".`);
  },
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

describe("in a browser, gzip", () => {
  async function textOf(bytes) {
    const parts = [];
    for await (const part of gunzipped([bytes])) parts.push(part);
    return Buffer.concat(parts).toString();
  }
  const members = Buffer.concat(["a,b\n1,2\n", "3,4\n", "5,6\n", ""].map((text) => gzipSync(text)));

  test("may have several members", async () => expect(await textOf(members)).toBe("a,b\n1,2\n3,4\n5,6\n"));
  test.each([
    ["cut short", members.subarray(0, 45)],
    ["damaged", members.with(12, members[12] ^ 1)],
  ])("is refused if it is %s", (_, bytes) => expect(textOf(bytes)).rejects.toThrow("damaged or cut short"));
});

test.each([
  [
    "an Excel 95 workbook",
    Buffer.from(
      workbookOf(
        [
          ["id", "sex"],
          [1, "QQQ"],
        ],
        {},
        "biff5",
      )
        .toString("latin1")
        .replace("QQQ", "\xec\xf3\xe6"),
      "latin1",
    ),
  ],
  [
    "a table of HTML",
    Buffer.from(
      "<table><tr><td>id</td><td>sex</td></tr><tr><td>1</td><td>\xec\xf3\xe6</td></tr></table>",
      "latin1",
    ),
  ],
])("the encoding of %s is honoured", async (_, file) => {
  expect((await cellsOf(file, { encoding: "windows-1251" }))[1]).toEqual(["муж"]);
});

test("a workbook's date keeps its day when it is shown as h:mm", async () => {
  const book = workbookOf(
    [
      ["id", "taken", "waited"],
      [1, 44_690.5, 0.25],
      [2, 44_691.75, 1.5],
    ],
    { 1: "h:mm", 2: "[h]:mm" },
  );
  expect((await cellsOf(book)).slice(1)).toEqual([
    ["2022-05-09T12:00:00", "2022-05-10T18:00:00"],
    ["6:00", "36:00"],
  ]);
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
