import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { simulate } from "@islet/recipes";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { scratch } from "./run.ts";

const { islet, write, read, path } = scratch();
const cohort = simulate({ rows: 200 });

test.each([
  ["glucose", "bmi"],
  ["v1", "v2"],
])("an empty row never shifts the risks of %s and %s", (one, other) => {
  write(
    "two.csv",
    Papa.unparse(cohort.map(({ glucose, bmi, diabetes }) => ({ [one]: glucose, [other]: bmi, diabetes }))),
  );
  islet("train two.csv --target diabetes --model logistic --no-evaluate --out two --force");
  const predicted = (rows, flags = "") =>
    islet(`predict two/model.onnx -${flags}`, { input: `${one},${other}\n${rows}` }).stdout;
  const [header, first, second] = predicted("100,28\n170,31\n,\n").split("\n");
  expect(header).toBe("risk");
  expect(predicted("100,28\n,\n170,31\n")).toBe(`row,risk\n2,${first}\n4,${second}\n`);
  expect(predicted("100,28\n,\n170,31\n", ` --keep ${other}`)).toBe(
    `${other},risk\n28,${first}\n31,${second}\n`,
  );
  expect(JSON.parse(predicted("100,28\n\n170,31\n", " --json")).rows).toEqual([2, 4]);
});

test("--missing takes a column's codes beside the form for all columns", () => {
  write(
    "coded.csv",
    Papa.unparse(cohort.map((patient, row) => ({ ...patient, age: [41.5, 42.5, "ND"][row] ?? patient.age }))),
  );
  const { stdout } = islet(
    "train coded.csv --target diabetes --model logistic --no-evaluate --missing age=41.5,42.5 --missing ND,<=5 --out coded --json",
  );
  expect(JSON.parse(stdout)).toMatchObject({
    gaps: expect.arrayContaining([{ name: "age", count: 3 }]),
    readings: ['--missing "<=5" matches no cell.'],
  });
});

test("a marker patient with many visits is in no file, page or log", () => {
  const visits = cohort.flatMap((patient, at) => {
    const marker = at === 7 && {
      glucose: 287.654,
      bmi: 31.4159,
      ward: "Zebra ward",
      who: "Quentin Marker",
      number: 7_654_321,
    };
    const own = {
      ...patient,
      ward: "ABC"[at % 3],
      who: `Ann Q${at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}`,
      number: 7_000_001 + 13 * at,
      ...marker,
    };
    return Array.from({ length: marker ? 150 : 1 + (at % 2) }, (_, visit) => ({
      ...own,
      blood_pressure: 60 + ((at + 7 * visit) % 40),
    }));
  });
  write("visits.csv", Papa.unparse(visits));
  const logs = [
    "train visits.csv --target diabetes --effort fast --folds 3 --subgroup ward,glucose --out shared/auto",
    "train visits.csv --target diabetes --model spline-logistic --set scale=robust --folds 3 --out shared/splines",
    "audit visits.csv --target diabetes --model logistic --folds 3 --out shared/audit",
    "validate shared/auto/model.onnx visits.csv --subgroup ward --out shared/validation",
    "explain shared/splines/model.onnx visits.csv --patients 10",
    "select visits.csv --target diabetes --method anova",
    "calculator shared/auto/model.onnx --out shared/calculator.html",
  ].map((line) => {
    const { status, stdout, stderr } = islet(line);
    expect(status, stderr).toBe(0);
    return Buffer.from(stdout + stderr);
  });
  const files = readdirSync(path("shared"), { recursive: true }).filter((name) => name.includes("."));
  const packed = JSON.parse(/id="files"[^>]*>(.*?)<\/script>/s.exec(read("shared/calculator.html"))[1]);
  const outputs = [
    ...logs,
    ...files
      .map((name) =>
        readFileSync(path(`shared/${name}`), "latin1")
          .replace(packed.runtime, "")
          .replace(packed.model, ""),
      )
      .map((text) => Buffer.from(text, "latin1")),
    gunzipSync(Buffer.from(packed.model, "base64")),
  ];
  expect(files).toHaveLength(13);
  const floats = [287.654, 31.4159].map((value) => Buffer.from(Float32Array.of(value).buffer));
  for (const output of outputs) {
    expect(output.toString("latin1")).not.toMatch(
      /zebra|quentin|ann q|(?<![\d.])(287\.[67]|288\b|31\.41[56]|7654321)/i,
    );
    expect(floats.filter((bytes) => output.includes(bytes))).toEqual([]);
  }
});
