import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { InputError, textsOf } from "@islet/core";
import { foldText } from "@islet/core/schema";
import { LIMITS, readPatients } from "@islet/tables";
import { from as arquero } from "arquero";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCohort } from "../../../../test/training.ts";

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
const clean = fixture("clinic.csv").toString();
const [header, ...body] = clean
  .trim()
  .split("\n")
  .map((line) => line.split(","));
const records = body.map((row) =>
  Object.fromEntries(row.map((cell, at) => [header[at], cell === "" ? null : Number(cell) || cell])),
);
const options = { target: "diabetes", features: ["seen", "age", "bmi", "income", "smoker"] };

const joined = (rows, separator = ",") => `${rows.map((row) => row.join(separator)).join("\n")}\n`;
const edited = (change, separator = ",") =>
  joined(
    [header, ...body.map((row, at) => row.map((cell, column) => change(cell, header[column], at)))],
    separator,
  );
const inColumn = (name, change, separator) =>
  edited((cell, column, row) => (column === name ? change(cell, row) : cell), separator);
const withDates = (format) => inColumn("seen", (cell) => cell.replace(/(\d+)-(\d+)-(\d+)/, format));
const inLocale = (locale, separator) =>
  edited(
    (cell, name) =>
      ["bmi", "income"].includes(name) && cell ? `"${Number(cell).toLocaleString(locale)}"` : cell,
    separator,
  );
const bytesOf = (source) => (typeof source === "string" ? Buffer.from(source) : source);
const valuesOf = (table) =>
  table.columns.map((column) =>
    column.type === "number" ? [...column.values] : textsOf(column).map(foldText),
  );
const arffHeader = `% Invented\n@RELATION clinic\n${header.map((name) => `@attribute '${name}' string\n`).join("")}@data\n`;

const VARIANTS = {
  tabs: edited(String, "\t"),
  semicolons: edited(String, ";"),
  bars: edited(String, "|"),
  "spaces, as R writes": joined(
    [header, ...body.map((row, at) => [`"${at + 1}"`, ...row.map((cell) => cell || "NA")])],
    " ",
  ),
  "decimal commas and thousands points": inLocale("de", ";"),
  "thousands spaces": inLocale("fr", ","),
  "thousands commas": inLocale("en", ","),
  "CRLF, with none at the end": clean.trim().replaceAll("\n", "\r\n"),
  "bare CR": clean.replaceAll("\n", "\r"),
  "mixed line ends": clean.replace(/Yes\n/g, "Yes\r\n"),
  "a byte-order mark": `\ufeff${clean}`,
  "UTF-16": Buffer.from(`\ufeff${edited(String, "\t")}`, "utf16le"),
  "big-endian UTF-16": Buffer.from(`\ufeff${clean}`, "utf16le").swap16(),
  gzip: gzipSync(clean),
  "title and empty rows": `sep=,\nClinic export, 2024\nOutcome,diabetes\n\n${clean.replace("\n1010", "\n  \n,,,,,,\n1010")}\n,,,,,,\n`,
  "a row of group names": `Patient,,Measures,,,,Result\n${clean}`,
  "R's row names": joined([header, ...body.map((row, at) => [at + 1, ...row])]),
  "pandas' index": joined([["", ...header], ...body.map((row, at) => [at, ...row])]),
  "a trailing separator": joined([header, ...body.map((row) => [...row, ""])]),
  "padded and mixed-case cells": edited(
    (cell, _, row) => [` ${cell}\t`, cell.toUpperCase(), cell.toLowerCase()][row % 3],
  ),
  "a header in capitals": joined([header.map((name) => `${name.toUpperCase()} `), ...body]),
  "every cell quoted": edited((cell) => `"${cell}"`),
  "each spelling of a missing value": edited(
    (cell, _, row) => cell || ["?", "NA", ".", "#N/A", "n/a", "NaN"][row % 6],
  ),
  "dates with the day first": withDates("$3/$2/$1"),
  "dates with the month first, and a time": withDates("$2-$3-$1 09:30"),
  "dates with month names": inColumn("seen", (cell) => new Date(cell).toUTCString().slice(5, 16)),
  "dates as a spreadsheet's numbers": inColumn("seen", (cell) => Date.parse(cell) / 864e5 + 25_569),
  xlsx: fixture("clinic.xlsx"),
  Parquet: fixture("clinic.parquet"),
  JSON: JSON.stringify(records, null, 1),
  "JSON that leaves missing values out": JSON.stringify(records, (_, value) => value ?? undefined),
  "JSON under a key": JSON.stringify({ rows: records }),
  "JSON by column": JSON.stringify(
    Object.fromEntries(header.map((name) => [name, records.map((record) => record[name])])),
  ),
  "JSON Lines": records.map((record) => `${JSON.stringify(record)}\n`).join(""),
  ARFF:
    arffHeader +
    joined(
      body.map((row) => row.map((cell) => (cell ? `'${cell}'` : "?"))),
      ", ",
    ),
  "sparse ARFF":
    arffHeader +
    body.map((row) => `{${row.map((cell, at) => `${at} ${cell || "?"}`).join(", ")}}\n`).join(""),
  objects: records,
  "an arquero table": arquero(records),
};

const reference = await readCohort(Buffer.from(clean), options);
const schema = { fields: reference.fields, missing: [] };
const expected = valuesOf(reference.data.table);

async function predicted(source, given) {
  const parts = [];
  for await (const { table } of readPatients(source, schema, given)) parts.push(table);
  return expected.map((_, column) => parts.flatMap((table) => valuesOf(table)[column]));
}

test("the clean file reads as it is written", () => {
  expect(expected.map(([first]) => first)).toEqual([
    Date.parse(records[0].seen) / 864e5,
    records[0].age,
    Math.fround(records[0].bmi ?? Number.NaN),
    Math.fround(records[0].income),
    foldText(records[0].smoker ?? ""),
  ]);
  expect([...reference.data.labels]).toEqual(records.map(({ diabetes }) => Number(diabetes === "Yes")));
});

test.each(Object.entries(VARIANTS))(
  "%s reads as the clean file, for training and for prediction",
  async (_name, source) => {
    const { data } = await readCohort(bytesOf(source), options);
    expect(valuesOf(data.table)).toEqual(expected);
    expect(data.labels).toEqual(reference.data.labels);
    expect(await predicted(bytesOf(source))).toEqual(expected);
  },
);

test.each([",", "json"])("a long file (%s) reads the same however its bytes are cut", async (kind) => {
  const rows = Array(60)
    .fill(body)
    .flat()
    .map((row) => [...row, '"é, ""two""\r\nlines"']);
  const text =
    kind === "json"
      ? JSON.stringify(Array(60).fill(records).flat())
      : joined([[...header, "note"], ...rows]).replaceAll('"\n', '"\r\n');
  const bytes = Buffer.from(text);
  const chunks = Array.from({ length: Math.ceil(bytes.length / 331) }, (_, at) =>
    bytes.subarray(at * 331, (at + 1) * 331),
  );
  expect(await predicted(Readable.from(chunks))).toEqual(
    expected.map((values) => Array(60).fill(values).flat()),
  );
});

test("prediction yields its first rows before the input ends", async () => {
  let sent = 0;
  async function* endless() {
    yield Buffer.from(joined([header]));
    while (++sent < 10_000) yield Buffer.from(joined(body));
  }
  const batches = readPatients(endless(), schema);
  expect((await batches.next()).value.table.rows).toBeGreaterThan(0);
  expect(sent).toBeLessThan(200);
  await batches.return();
});

describe("what cannot be read gets a message with the place and the remedy", () => {
  const latin1 = Buffer.from(clean.replaceAll("Former", "Arrêté"), "latin1");
  test.each([
    ["an empty file", "", /no rows of data/],
    ["only a header", joined([header]), /no rows of data/],
    ["a short row", clean.replace(/(1003,[^,]*),.*/, "$1"), /Row 4 has 2 cells, but the header has 7/],
    [
      "a long row",
      inColumn("income", (cell, row) => (row === 5 ? "1,200" : cell)),
      /Row 7 has 8 cells.*quotes/,
    ],
    [
      "an open quote",
      inColumn("smoker", (cell, row) => (row === 5 ? '"Never' : cell)),
      /Row 7 has a quote that is not closed/,
    ],
    ["a totals row", `${clean}Total,,3000,,,,Yes\n`, /Row 62, "Total", is a summary/],
    ["a repeated name", clean.replace("bmi", "age"), /Columns 3 and 4 are both called "age"/],
    [
      "1,234 alone",
      edited((cell, name) => ({ bmi: "25", income: '"1,234"' })[name] ?? cell),
      /Row 2, column "income": "1,234".*`decimal`/,
    ],
    [
      "01/02/2024 alone",
      inColumn("seen", (_, row) => `0${1 + (row % 9)}/02/2024`),
      /"seen".*day or its month first/,
    ],
    ["another encoding", latin1, /"smoker".*`encoding`/],
    ["a cut gzip file", gzipSync(clean).subarray(0, 300), /gzip file is cut short/],
    ["a cut workbook", fixture("clinic.xlsx").subarray(0, 2000), /not a whole .xlsx/],
    ["a cut Parquet file", fixture("clinic.parquet").subarray(0, 2000), /Parquet file is damaged/],
    ["cut JSON", JSON.stringify(records).slice(0, -30), /JSON is broken or cut short in row 60/],
    ["several data sheets", fixture("two-sheets.xlsx"), /"2023", "2024". Choose one with `sheet`/],
    [
      "a huge cell",
      inColumn("smoker", (cell, row) => (row === 1 ? "x".repeat(100_001) : cell)),
      /Row 3 is past .* 100,000 characters in a cell/,
    ],
    ["too many columns", `${"a,".repeat(LIMITS.columns)}diabetes\n`, /20,000 columns/],
    ["a small gzip file of one endless row", gzipSync("x".repeat(20_000_000)), /characters in a row/],
  ])("%s", async (_name, source, message) => {
    await expect(readCohort(bytesOf(source), options)).rejects.toThrow(message);
    await expect(predicted(bytesOf(source))).rejects.toThrow(message);
  });

  test("and the remedies work", async () => {
    expect(
      (await readCohort(latin1, { ...options, encoding: "windows-1252" })).fields[4].categories,
    ).toContain("Arrêté");
    expect(
      (await readCohort(fixture("two-sheets.xlsx"), { ...options, sheet: "2023" })).data.table.rows,
    ).toBe(40);
    const ambiguous = Buffer.from('x,y\n"1,234",0\n"2,500",1\n');
    const read = async (decimal) =>
      (await readCohort(ambiguous, { target: "y", decimal })).data.table.columns[0].values[1];
    expect([await read("point"), await read("comma")]).toEqual([2500, 2.5]);
  });
});

test.each(["semicolons", "UTF-16", "gzip", "xlsx", "Parquet", "JSON", "JSON Lines", "ARFF", "sparse ARFF"])(
  "%s with bytes changed, added or cut is read or clearly refused",
  async (name) => {
    const whole = bytesOf(VARIANTS[name]);
    const inserted = fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.constantFrom(..."\",;\n{}[]'").map(Buffer.from),
    );
    const damage = fc.array(fc.tuple(fc.nat(whole.length), fc.constantFrom(0, 1, 1, 4, 60, 1e6), inserted), {
      minLength: 1,
      maxLength: 3,
    });
    const property = fc.asyncProperty(damage, async (edits) => {
      const bytes = edits.reduce(
        (file, [at, cut, added]) => Buffer.concat([file.subarray(0, at), added, file.subarray(at + cut)]),
        whole,
      );
      for (const read of [() => readCohort(bytes, { target: "diabetes" }), () => predicted(bytes)]) {
        await read().catch((error) => expect(error).toBeInstanceOf(InputError));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  },
);
