import { readFileSync } from "node:fs";
import { readAllPatients } from "@islet/tables";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { csvOf, parquetOf, workbookOf } from "../../../../test/files.ts";

const rowsOf = async (source, where, options) =>
  readAllPatients(source, { fields: [], missing: [] }, { where, ...options }).then(
    ({ rowNumbers }) => [...rowNumbers],
    (error) => (error.message.startsWith("No row meets") ? [] : Promise.reject(error)),
  );

const { rows, cases } = JSON.parse(
  readFileSync(new URL("../../fixtures/conditions.json", import.meta.url), "utf8"),
);

test.each([
  ["SQL", String],
  [
    "R",
    (where) =>
      where
        .replace(/(?<!between \S+( \S+')?) and /g, " & ")
        .replaceAll(" or ", " | ")
        .replace(/(?<!(is|\b(age|dose|smoker|sex|code|seen)) )not /g, "!"),
  ],
])("random conditions, spelled as in %s, find the rows that SQLite does", async (_, spelled) => {
  for (const [where, met] of Object.entries(cases))
    expect(await rowsOf(csvOf(rows), spelled(where)), where).toEqual(
      [...met].flatMap((digit, row) => (digit === "1" ? row + 2 : [])),
    );
});

test("any string of tokens gives rows or a message", async () => {
  const tokens = [
    ...Object.keys(rows[0]),
    ..."( ) [ ] , + - * / < >= == != and or not in is null between missing 0 5 40% 'f' '0389' 2020-01-01 3:30 1y ` '".split(
      " ",
    ),
  ];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...tokens), { maxLength: 7, minLength: 1 }), (parts) =>
      rowsOf(rows, parts.join(" ")).then(
        () => true,
        (error) => error.name === "InputError",
      ),
    ),
    { seed: 1, numRuns: 3000 },
  );
});

describe("a comparison is typed by its column", () => {
  const columns = {
    id: [1, 2, 3, 4],
    seen: ["2019-12-31 23:00", "2020-01-01 11:00", "2020-01-01 13:00", "2020-03-01 00:30"],
    born: ["2002-01-01", "2002-01-01", "2002-01-02", "1960-05-05"],
    utc: ["2019-12-31T23:00Z", "2020-01-01T00:30Z", "2020-01-01T14:00Z", "2020-03-01T00:30Z"],
    code: ["0389", "389", "250.0", "250.00"],
    icd: ["E10.9", "E11", "E15", "I10"],
    month: ["01", "02", "11", "12"],
    ef: ["35%", "40%", "57%", "7%"],
    crp: ["<5", "5", "12", ">200"],
    stay: ["0 days 12:00:00", "1 days 00:00:00", "3 days 06:00:00", "0 days 01:00:00"],
    wait_days: [0.25, 1, 400, 2],
    time: [1, 2, 3, 4],
    a: [0.1, 0.2, 0.7, 1],
    flag: [1, 0, 1, 0],
    stage: ["I", "IIb", "IIIa", "IV"],
    long: ["9007199254741996", "9007199254741997", "9007199254741998", "1"],
    creat_day1: [1, 1, 1, 1],
    creat_week1: [1.1, 1.3, 0.9, 1],
    hr_max: [150, 100, 110, 120],
    age_years: [50, 50, 50, 50],
    smokes: ["yes", "no", "no", "yes"],
    vapes: ["Y", "Y", "N", "N"],
  };
  const table = csvOf(
    columns.id.map((_, row) =>
      Object.fromEntries(Object.entries(columns).map(([name, cells]) => [name, cells[row]])),
    ),
  );

  test.each([
    ["seen >= 2020-01-01", [2, 3, 4]],
    ["seen < '2020-01-01 12:00'", [1, 2]],
    ["seen < 2020-01-01 12:00", [1, 2]],
    ["seen <= '1 Jan 2020'", [1, 2, 3]],
    ["seen == 2020-01-01", [2, 3]],
    ["seen >= 20200102", [4]],
    ["seen >= born + 18 years", [2, 4]],
    ["seen - born > 6574", [4]],
    ["(seen - born) / 365.25 > 50", [4]],
    ["utc > '2020-01-01T10:00+10:00'", [2, 3, 4]],
    ["utc >= 2020-01-01", [2, 3, 4]],
    ["code == '0389'", [1]],
    ["code == 389", [2]],
    ["code in ('250.0', '389')", [2, 3]],
    ["code not in ['250.00']", [1, 2, 3]],
    ["icd >= 'E10' and icd < 'E15'", [1, 2]],
    ["month <= 2 or month == '12'", [1, 2, 4]],
    ["ef < 40%", [1, 4]],
    ["ef >= '57%' or ef == 7%", [3, 4]],
    ["crp < 5", [1]],
    ["crp ≥ 5 and id ≥ 3", [3, 4]],
    ["crp > 3", [2, 3, 4]],
    ["crp <= 300", [1, 2, 3]],
    ["crp == '<5'", [1]],
    ["stay >= 1 day", [2, 3]],
    ["stay > wait_days", [1]],
    ["wait_days > 1 year or wait_days < '7 hours'", [1, 3]],
    ["wait_days > 365 / 2", [3]],
    ["a + 0.2 == 0.3", [1]],
    ["seen - born >= 18 years", [2, 4]],
    ["1 < id <= 3", [2, 3]],
    ["-id ^ 2 == -4 or 2 ** id == 16", [2, 4]],
    ["abs(id - 3) == 1 and id.notna()", [2, 4]],
    ["crp * 2 > 400", [4]],
    ["stage >= 'III'", [3, 4]],
    ["long == 9007199254741997", [2]],
    ["creat_week1 - creat_day1 >= 0.3", [2]],
    ["hr_max > 180 - age_years", [1]],
    ["flag", [1, 3]],
    ["flag == false and not smokes", [2]],
    ["smokes == vapes", [1, 3]],
  ])("%s", async (where, expected) =>
    expect(await rowsOf(table, where)).toEqual(expected.map((id) => id + 1)),
  );

  test.each([
    ["seen > 2020", "holds dates"],
    ["seen > 2020-01", "holds dates"],
    ["seen > 01/02/2020", "its day or its month first"],
    ["seen > 2020-02-30", "should hold dates"],
    ["seen < utc", "`timeZone`"],
    ["id > 2020-01-01", "holds numbers"],
    ["id not in (1-3)", "write a range"],
    ["icd <= 'E10'", 'include "E10.9"'],
    ["wait_days / 7 > 2 weeks", "is a plain number"],
    ["code > 300", "holds codes"],
    ["ef < 40", "with a % sign"],
    ["a < 40%", "with a % sign"],
    ["stay > 2", "in days or in hours"],
    ["time > 1 year", "`timeUnit`"],
    ["id == 'two'", "holds numbers"],
    ["id", "not true or false"],
    ["seen + born > 0", "has no meaning"],
    [`${"(".repeat(2000)}flag`, "cannot be read"],
  ])("%.30s is refused", (where, message) => expect(rowsOf(table, where)).rejects.toThrow(message));

  test("the answers to those questions are taken", async () => {
    expect(await rowsOf(table, "seen > utc", { timeZone: "Australia/Brisbane" })).toEqual([3]);
    expect(await rowsOf(table, "time > 2 weeks", { timeUnit: "time=weeks" })).toEqual([4, 5]);
  });
});

test("single-precision cells are compared as they were written", async () => {
  const data = [5.6, 5.7, 5.8].map(Math.fround);
  for (const source of [
    parquetOf([{ name: "hba1c", type: "FLOAT", data }]),
    data.map((hba1c) => ({ hba1c })),
  ])
    expect([await rowsOf(source, "hba1c >= 5.7"), await rowsOf(source, "hba1c == 5.7")]).toEqual([
      [2, 3],
      [2],
    ]);
});

test("a workbook's percentages are percentages", async () => {
  const book = workbookOf(
    [
      ["id", "ef"],
      [1, 0.35],
      [2, 0.55],
    ],
    { 1: "0%" },
  );
  expect(await rowsOf(book, "ef < 40%")).toEqual([2]);
  await expect(rowsOf(book, "ef < 40")).rejects.toThrow("with a % sign");
});

test("codes keep their spelling in a long table with very many of them", async () => {
  const long = Array.from({ length: 30_000 }, (_, id) => ({
    id,
    code: id === 29_998 ? "250.0" : id === 29_999 ? "250.00" : `${1000 + id}.1`,
  }));
  const bytes = csvOf(long);
  async function* chunks() {
    for (let start = 0; start < bytes.length; start += 65_536) yield bytes.subarray(start, start + 65_536);
  }
  expect(await rowsOf(chunks(), "code == '250.0'")).toEqual([30_000]);
});

test("a text that no new patient has is named", async () => {
  const { notices } = await readAllPatients(rows, { fields: [], missing: [] }, { where: "sex != 'fem'" });
  expect(notices).toEqual([expect.stringContaining('no row of "sex" is "fem"')]);
});
