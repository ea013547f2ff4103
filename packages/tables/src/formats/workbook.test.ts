import { readRawTable } from "@islet/tables/visits";
import { expect, test } from "vitest";
import { workbookOf } from "../../../../test/files.ts";

const cellsOf = async (source, options = {}) =>
  (await readRawTable(source, options, [])).columns.map(({ cells, codes }) =>
    Array.from(codes, (code) => cells[code]),
  );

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
