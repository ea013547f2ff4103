// Files as other programs export them. Each is made twice: with telling column names, and with meaningless ones.
import { utils, write } from "@e965/xlsx";
import { readPatients } from "@islet/tables";
import { duration, tableFromArrays, tableToIPC, timestamp } from "@uwdata/flechette";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import { afterEach, describe, expect, test, vi } from "vitest";
import { readCohort } from "../../../../test/training.ts";

const ROWS = 60;
const body = Array.from({ length: ROWS }, (_, row) => [
  30 + ((row * 17) % 47),
  20 + ((row * 13) % 31) / 2,
  ((row * 7) % 11) % 2,
]);
const csvOf = (rows) => Buffer.from(rows.map((row) => `${row.join(",")}\n`).join(""));
const JANUARY_5 = Date.parse("2024-01-05") / 864e5;

/** `change` may edit the sheet and the book before they are written. */
function workbookOf(rows, change = () => {}, bookType = "xlsx") {
  const book = utils.book_new();
  const sheet = utils.aoa_to_sheet(rows);
  utils.book_append_sheet(book, sheet, "Data");
  change(sheet, book);
  return write(book, { type: "buffer", bookType });
}

function withParts(workbook, change) {
  const parts = Object.fromEntries(
    Object.entries(unzipSync(workbook)).map(([path, bytes]) => [path, strFromU8(bytes)]),
  );
  change(parts);
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)]))),
  );
}

async function patientsIn(source, fields, options) {
  const parts = [];
  for await (const part of readPatients(source, { fields, missing: [] }, options)) parts.push(part);
  return { ...parts[0], values: parts[0].table.columns.map(({ values }) => [...values]) };
}

afterEach(() => vi.unstubAllEnvs());

describe.each([
  [["age", "bmi", "died"], "seen"],
  [["x1", "x2", "x3"], "x4"],
])("with the columns %j", (header, extra) => {
  const [age, bmi, target] = header;
  const read = (source, options) => readCohort(source, { target, ...options });

  test("numbers under a heading that spans columns are names, and 0/1 in a row of units is no patient", async () => {
    const namesIn = async (rows) => {
      const { fields, data } = await read(csvOf(rows));
      return [fields.map(({ name }) => name), data.table.rows];
    };
    expect(await namesIn([[age, "", target], [0, 120, ""], ...body])).toEqual([
      [`${age} 0`, `${age} 120`],
      ROWS,
    ]);
    expect(await namesIn([header, ["years", "kg/m2", "0/1"], ...body])).toEqual([[age, bmi], ROWS]);
  });

  test("a Parquet duration is in hours, as it is in a workbook", async () => {
    const schema = tableToIPC(tableFromArrays({ [extra]: [0n] }, { types: { [extra]: duration(3) } }));
    const file = parquetWriteBuffer({
      columnData: [{ name: extra, data: [5_400_000_000_000n], type: "INT64" }],
      kvMetadata: [{ key: "ARROW:schema", value: Buffer.from(schema).toString("base64") }],
    });
    expect(
      (await patientsIn(Buffer.from(file), [{ name: extra, type: "number", range: [0, 9] }])).values,
    ).toEqual([[1.5]]);
  });
  const withExtra = (cellOf) => [[...header, extra], ...body.map((row, at) => [...row, cellOf(at)])];
  const extraOf = async (source) => [
    ...(await read(source, { features: [extra] })).data.table.columns[0].values,
  ];
  const arffOf = (lines, more = "") =>
    Buffer.from(
      `@relation r\n${header.map((name) => `@attribute ${name} numeric\n`).join("")}${more}@data\n${lines.join("\n")}\n`,
    );
  const SHEET = "xl/worksheets/sheet1.xml";
  const twoTiers = [["Measured", "", target], [age, bmi, ""], ...body];
  const columnData = header.map((name, at) => ({ name, data: body.map((row) => row[at]), type: "DOUBLE" }));
  /** A block of literals alone is valid LZ4. */
  const lz4 = (bytes) =>
    Uint8Array.from([
      ...(bytes.length < 15
        ? [bytes.length << 4]
        : [0xf0, ...Array(Math.floor((bytes.length - 15) / 255)).fill(255), (bytes.length - 15) % 255]),
      ...bytes,
    ]);

  test.each(
    Object.entries({
      "a header of two rows": () => csvOf(twoTiers),
      "a header of two rows, with merged cells": () =>
        workbookOf(twoTiers, (sheet) =>
          Object.assign(sheet, { "!merges": ["A1:B1", "C1:C2"].map(utils.decode_range) }),
        ),
      "a heading repeated over its columns": () =>
        csvOf([["Measured", "Measured", "Result"], header, ...body]),
      "a row of units": () => csvOf([header, ["years", "kg/m2", ""], ...body]),
      "a row of questions, and one of import ids": () =>
        csvOf([
          header,
          ["How old are you?", "Your BMI", "Did they die?"],
          ["{QID1}", "{QID2}", "{QID3}"],
          ...body,
        ]),
      "a hidden sheet": () =>
        workbookOf([header, ...body], (_, book) => {
          utils.book_append_sheet(
            book,
            utils.aoa_to_sheet([
              ["code", "label"],
              [0, "no"],
              [1, "yes"],
            ]),
            "Lists",
          );
          utils.book_set_sheet_visibility(book, "Lists", 2);
        }),
      "a chart sheet": () =>
        withParts(workbookOf([header, ...body]), (parts) => {
          parts["xl/chartsheets/sheet1.xml"] = "<chartsheet><sheetViews/></chartsheet>";
          parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(
            "</sheets>",
            '<sheet name="Chart" sheetId="2" r:id="rId9"/></sheets>',
          );
          parts["xl/_rels/workbook.xml.rels"] = parts["xl/_rels/workbook.xml.rels"].replace(
            /<Relationship Id="rId1"[^>]*>/,
            (relation) => relation + relation.replace("rId1", "rId9").replaceAll("worksheet", "chartsheet"),
          );
        }),
      "cells with no references": () =>
        withParts(workbookOf([header, ...body]), (parts) => {
          parts[SHEET] = parts[SHEET].replace(/<c r="\w+"/g, "<c");
        }),
      "an .xls workbook": () => workbookOf([header, ...body], undefined, "biff8"),
      "an .ods workbook": () => workbookOf([header, ...body], undefined, "ods"),
      "an XML workbook": () => workbookOf([header, ...body], undefined, "xlml"),
      "an empty column in LZ4 Parquet": () =>
        Buffer.from(
          parquetWriteBuffer({
            columnData: [...columnData, { name: extra, data: body.map(() => null), type: "DOUBLE" }],
            codec: "LZ4_RAW",
            compressors: { LZ4_RAW: lz4 },
          }),
        ),
      "ARFF with tabs": () => arffOf(body.map((row) => row.join("\t"))),
      "ARFF with comments after rows": () => arffOf(body.map((row) => `${row} % checked, twice`)),
      "ARFF with weights of 1": () => arffOf(body.map((row) => `${row}, {1}`)),
    }),
  )("%s reads as the clean file, for training and for prediction", async (_name, make) => {
    const clean = await read(csvOf([header, ...body]));
    const { data, fields } = await read(make());
    expect([data.table, data.labels]).toEqual([clean.data.table, clean.data.labels]);
    expect((await patientsIn(make(), fields)).table).toEqual(clean.data.table);
  });

  test("units and questions become labels", async () => {
    const { fields } = await read(
      csvOf([header, ["How old are you?", "Your BMI", "Did they die?"], ["(years)", "kg/m2", ""], ...body]),
    );
    expect(fields).toMatchObject([
      { label: "How old are you?", unit: "years" },
      { label: "Your BMI", unit: "kg/m2" },
    ]);
  });

  test("a first patient with nothing but missing values is not taken for units", async () => {
    const { fields } = await read(csvOf([header, ...body]));
    expect(
      (
        await patientsIn(
          csvOf([
            [age, bmi],
            ["NA", "n.d."],
            [50, 25],
          ]),
          fields,
          { missing: ["n.d."] },
        )
      ).table.rows,
    ).toBe(2);
  });

  test("repeated names are numbered or take their headings, and `drop` takes them all", async () => {
    const rows = [
      [extra, ...header, extra],
      ...body.map((row, at) => [["Complete", "Incomplete"][at % 2], ...row, ["a", "b", "c"][at % 3]]),
    ];
    const namesOf = async (source, options) => (await read(source, options)).fields.map(({ name }) => name);
    expect(await namesOf(csvOf(rows))).toEqual([`${extra} (1)`, age, bmi, `${extra} (2)`]);
    expect(await namesOf(csvOf(rows), { drop: [extra] })).toEqual([age, bmi]);
    expect(await namesOf(csvOf([["Before", "", "", "", "After"], ...rows]))).toEqual([
      `Before ${extra}`,
      age,
      bmi,
      `After ${extra}`,
    ]);
  });

  test("a patient's number that is merged over their visits reads as if it were repeated", async () => {
    const rows = (merged) => [
      [extra, ...header],
      ...body.flatMap(([years, mass, y], at) =>
        [0, 1, 2].map((visit) => [merged && visit ? null : 10_000 + at, years, mass + visit, y]),
      ),
    ];
    const merges = body.map((_, at) => ({ s: { r: 1 + 3 * at, c: 0 }, e: { r: 3 + 3 * at, c: 0 } }));
    const merged = workbookOf(rows(true), (sheet) => Object.assign(sheet, { "!merges": merges }));
    const cohort = await read(merged);
    expect([cohort.groupColumn, cohort.data]).toEqual([extra, (await read(csvOf(rows(false)))).data]);
    expect((await patientsIn(merged, cohort.fields, { keep: [extra] })).kept.slice(0, 4).flat()).toEqual([
      10_000, 10_000, 10_000, 10_001,
    ]);
  });

  const berlin = tableToIPC(
    tableFromArrays({ [extra]: [0] }, { types: { [extra]: timestamp(1, "Europe/Berlin") } }),
    { format: "stream" },
  );
  const DATES = {
    "a workbook that counts from 1904": () =>
      workbookOf(
        withExtra((row) => ({ t: "n", v: JANUARY_5 + 24_107 + row, z: "yyyy-mm-dd" })),
        (_, book) => Object.assign(book, { Workbook: { WBProps: { date1904: true } } }),
      ),
    "a workbook with ISO date cells": () =>
      withParts(workbookOf(withExtra((row) => ({ t: "n", v: 900_000 + row, z: "yyyy-mm-dd" }))), (parts) => {
        parts[SHEET] = parts[SHEET].replace(
          /><v>9000(\d\d)</g,
          (_, row) => ` t="d"><v>${new Date((JANUARY_5 + Number(row)) * 864e5).toISOString().slice(0, 19)}<`,
        );
      }),
    "Parquet, at local midnight": () =>
      Buffer.from(
        parquetWriteBuffer({
          columnData: [
            ...columnData,
            {
              name: extra,
              data: body.map((_, row) => new Date((JANUARY_5 + row) * 864e5 - 36e5)),
              type: "TIMESTAMP",
            },
          ],
          kvMetadata: [{ key: "ARROW:schema", value: Buffer.from(berlin).toString("base64") }],
        }),
      ),
    "objects, at local midnight": () =>
      body.map(([, , y], row) => ({ [target]: y, [age]: row % 9, [extra]: new Date(2024, 0, 5 + row) })),
    "pandas' JSON": () =>
      Buffer.from(
        JSON.stringify(
          body.map(([, , y], row) => ({ [target]: y, [age]: row % 9, [extra]: (JANUARY_5 + row) * 864e5 })),
        ),
      ),
    "ARFF, in a format of its own": () =>
      arffOf(
        body.map(
          (row, at) =>
            `${row},${new Date((JANUARY_5 + at) * 864e5).toISOString().replace(/(\d+)-(\d+)-(\d+).*/, "$3$2$1")}`,
        ),
        `@attribute ${extra} date "ddMMyyyy"\n`,
      ),
    "digits alone": () =>
      csvOf(
        withExtra((row) =>
          new Date((JANUARY_5 + row) * 864e5).toISOString().slice(0, 10).replaceAll("-", ""),
        ),
      ),
  };
  test.each(Object.entries(DATES))(
    "dates in %s are the ones that the user sees, in any time zone",
    async (_name, make) => {
      for (const zone of ["Pacific/Auckland", "America/Los_Angeles"]) {
        vi.stubEnv("TZ", zone);
        expect(await extraOf(make())).toEqual(body.map((_, row) => JANUARY_5 + row));
        expect((await read(make())).leftOut).toEqual([{ name: extra, reason: "date" }]);
      }
    },
  );

  test("a workbook's duration is the number that it is in CSV", async () => {
    const minutes = (row) => 237 + 53 * row;
    const expected = body.map((_, row) => Math.fround(minutes(row) / 60));
    expect(
      await extraOf(workbookOf(withExtra((row) => ({ t: "n", v: minutes(row) / 1440, z: "[h]:mm" })))),
    ).toEqual(expected);
    expect(
      await extraOf(
        csvOf(
          withExtra(
            (row) => `${Math.floor(minutes(row) / 60)}:${String(minutes(row) % 60).padStart(2, "0")}`,
          ),
        ),
      ),
    ).toEqual(expected);
  });

  test("kept numbers have the digits as written", async () => {
    const { fields } = await read(csvOf([header, ...body]));
    const keptOf = async (source) =>
      (await patientsIn(source, fields, { keep: [extra] })).kept.flat().slice(0, 2);
    expect(await keptOf(workbookOf(withExtra((row) => ({ t: "n", v: 123 + row, z: "000000" }))))).toEqual([
      "000123",
      "000124",
    ]);
    const lines = [0, 1].map((row) => `{"${extra}":11010119900307000${row},"${age}":50,"${bmi}":22}\n`);
    expect(await keptOf(Buffer.from(lines.join("")))).toEqual(["110101199003070000", "110101199003070001"]);
  });

  test("in a table of one column, an empty row is a missing value", async () => {
    const { fields } = await read(csvOf([header, ...body]), { features: [age] });
    expect((await patientsIn(Buffer.from(`\n${age}\n50\n\n\n70\n`), fields)).values).toEqual([
      [50, Number.NaN, Number.NaN, 70],
    ]);
  });

  test.each([
    ["latin-1", "latin1"],
    ["utf-8-sig", "utf8"],
  ])("Python's name %s is an encoding", async (encoding, nodeName) => {
    const text = csvOf(withExtra((row) => ["Arrêté", "Jamais"][row % 2])).toString();
    expect((await read(Buffer.from(text, nodeName), { encoding })).fields[2].categories).toContain("Arrêté");
  });

  test.each([
    [
      "a formula with no result",
      () =>
        withParts(workbookOf(withExtra(() => ({ t: "n", v: 777, f: "B2*2" }))), (parts) => {
          parts[SHEET] = parts[SHEET].replaceAll("<v>777</v>", "<v/>");
        }),
      `"${extra}" has formulas that were saved with no result, from row 2`,
    ],
    ["dense ARFF weights", () => arffOf(body.map((row) => `${row}, {2}`)), "Row 6 has a weight of 2"],
    [
      "sparse ARFF weights",
      () => arffOf(body.map(([years, , y]) => `{0 ${years}, 2 ${y}}, {0.5}`)),
      "Row 6 has a weight of 0.5",
    ],
    ["SPSS", () => Buffer.from("$FL2@(#) IBM SPSS STATISTICS"), /an SPSS data file.*Export/],
    ["Stata", () => Buffer.from("<stata_dta><header><release>118"), /a Stata data file.*export delimited/],
    ["old Stata", () => Buffer.from([114, 2, 1, 0, 3, 0]), /a Stata data file/],
    [
      "SAS",
      () => Buffer.from([...Array(12).fill(0), 0xc2, 0xea, 0x81, 0x60]),
      /a SAS data file.*proc export/,
    ],
    ["SAS transport", () => Buffer.from("HEADER RECORD*******LIBRARY HEADER RECORD"), /a SAS data file/],
  ])("%s gets a message with the cause", async (_name, make, message) => {
    await expect(read(make())).rejects.toThrow(message);
  });
});
