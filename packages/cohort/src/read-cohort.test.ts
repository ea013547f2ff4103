import { textsOf } from "@islet/core";
import { stratifiedFolds } from "@islet/core/resampling";
import { createRandom, randomBelow, take } from "@islet/numeric";
import { describe, expect, test } from "vitest";
import { readCohort } from "./read-cohort.ts";

/** Each column is a function of the row. There is always an `age` and, unless it is given, an outcome `y`. */
function read(columns, options = {}, rows = 120) {
  const random = createRandom(1);
  const all = { age: () => 20 + 60 * random(), y: (row) => row % 2, ...columns };
  const records = Array.from({ length: rows }, (_, row) =>
    Object.fromEntries(
      Object.entries(all).flatMap(([name, value]) => (value ? [[name, value(row, random)]] : [])),
    ),
  );
  return readCohort(records, { target: "y", ...options });
}
const cycle =
  (...values) =>
  (row) =>
    values[row % values.length];
const pick =
  (...values) =>
  (_, random) =>
    values[randomBelow(random, values.length)];
const typesOf = ({ fields }) => Object.fromEntries(fields.map(({ name, type }) => [name, type]));
const firstLabels = async (cohort, count) => [...(await cohort).data.labels.slice(0, count)];

describe("labels", () => {
  test.each([
    [0, 1],
    ["0.0", "1.0"],
    [" NO ", "yes\t"],
    [false, true],
    ["Negative", "Positive"],
    ["N", "Y"],
    ["-ve", "+ve"],
  ])("%j and %j are an unmistakable pair, in either order", async (no, yes) => {
    expect(await firstLabels(read({ y: cycle(no, yes) }), 2)).toEqual([0, 1]);
    expect(await firstLabels(read({ y: cycle(yes, no) }), 2)).toEqual([1, 0]);
  });

  test.each([
    [["cancer", "not cancer"], '"cancer" (60), "not cancer" (60)'],
    [[1, 2], '"1" (60), "2" (60)'],
    [[0, 1, 2], '"0" (40), "1" (40), "2" (40)'],
  ])("%j is never guessed", async (values, listing) => {
    await expect(read({ y: cycle(...values) })).rejects.toThrow(`${listing}. Name it, or several`);
  });

  test("the positive values can be named in any spelling, or by a cut-off", async () => {
    expect(
      await firstLabels(read({ y: cycle("Cancer ", "not cancer", "CANCER") }, { positive: "cancer" }), 3),
    ).toEqual([1, 0, 1]);
    expect(await firstLabels(read({ y: cycle("0.0", "1.0", "2.0") }, { positive: [1, 2] }), 3)).toEqual([
      0, 1, 1,
    ]);
    expect(await firstLabels(read({ y: cycle(6.1, 6.2, 5) }, { positiveAbove: 6.1 }), 3)).toEqual([0, 1, 0]);
    await expect(read({}, { positive: "yes" })).rejects.toThrow('No row of "y" is "yes"');
    await expect(read({ y: () => 1 })).rejects.toThrow("same outcome");
  });

  test("rows without one are left out and counted, whatever else they hold", async () => {
    const { data, unlabelled, rowNumbers } = await read({
      y: cycle("yes", "NA", "no", ""),
      x: (row) => (row % 2 ? "mg/dL" : row * 1.5),
    });
    expect([data.table.rows, unlabelled, rowNumbers[1]]).toEqual([60, 60, 3]);
  });
});

describe("columns", () => {
  test("identifiers, row numbers, dates and free text are left out and named; distinct measurements are not", async () => {
    const cohort = await read({
      PatientID: (row) => `P${row * 7}`,
      "Record No.": (row) => 5000 + row * 3,
      n: (row) => 120 - row,
      seen: (row) => `${1 + (row % 28)} Mar 2024`,
      "visit date": (row) => 45_000 + (row % 90),
      comment: (row) => `Seen in clinic ${row}, doing well`,
      unused: () => "",
      platelets: (_, random) => Math.round(150_000 + 300_000 * random()),
      number_inpatient: pick(0, 1, 2),
      lipid: (row) => ((row * 37) % 120) * 2.5,
    });
    expect(Object.keys(typesOf(cohort))).toEqual(["age", "platelets", "number_inpatient", "lipid"]);
    expect(cohort.leftOut.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([
      "PatientID: identifier",
      "Record No.: identifier",
      "n: row number",
      "seen: date",
      "visit date: date",
      "comment: free text",
      "unused: empty",
    ]);
  });

  test("a few hospital numbers, diagnosis codes and a scale with a word are categories", async () => {
    const cohort = await read({
      hospital_id: pick(1, 2, 3),
      code: (row) => (row % 9 ? 400 + (row % 31) : `V${row % 4}`),
      births: pick(0, 1, 2, "3+"),
    });
    expect(typesOf(cohort)).toEqual({
      age: "number",
      hospital_id: "category",
      code: "category",
      births: "category",
    });
    expect(cohort.groupColumn).toBeUndefined();
  });

  test("None is an answer, the usual marks are missing values, and a genotype keeps its case", async () => {
    const { data } = await read({
      alcohol: cycle("None", "?", "NA", ".", "#N/A", " ", "High"),
      gene: cycle("AA", "Aa", "aa"),
    });
    expect(textsOf(data.table.columns[1]).slice(0, 7)).toEqual(["None", "", "", "", "", "", "High"]);
    expect(data.table.columns[2].levels).toEqual(["AA", "Aa", "aa"]);
  });

  test("spellings of one answer are joined, but only where the column shows both answers", async () => {
    const { data } = await read({
      sex: cycle("M", "male", "F", "Female", "M", "F"),
      smoker: cycle("Y", "yes", "no", "N", "ex", "Y", "N"),
      stage: cycle("1", "I", "II", "2", "II", "1"),
      housing: cycle("M", "man", "S"),
    });
    expect(data.table.columns.slice(1).map(({ levels }) => levels)).toEqual([
      ["M", "F"],
      ["Y", "N", "ex"],
      ["1", "II"],
      ["M", "man", "S"],
    ]);
  });

  test("comments and blood pressures are left out, unless they are asked for", async () => {
    const columns = {
      Comments: pick("", "died", "seen"),
      bp: (row) => `${100 + row}/${60 + (row % 30)}`,
      "Hosp No": (row) => 7 * row,
    };
    expect((await read(columns)).leftOut.map(({ reason }) => reason)).toEqual([
      "free text",
      expect.stringContaining("split it"),
      "identifier",
    ]);
    expect(typesOf(await read(columns, { features: ["Comments"] }))).toEqual({ Comments: "category" });
  });

  test("every unreadable column is named at once, with its count of rows", async () => {
    const columns = { crp: (row) => (row % 40 ? row % 37 : "high"), ef: cycle(0.6, "55%", 0.45) };
    await expect(read(columns)).rejects.toThrow(/"high" in row 1 \(and 2 more\).*\n.*"55%"/);
  });

  test("a few cells such as 12 mg are named, with remedies that work", async () => {
    const crp = (row) => ({ 3: "~5", 10: "12 mg" })[row] ?? row % 37;
    await expect(read({ crp })).rejects.toThrow(
      /"crp".*"~5" in row 4, "12 mg" in row 11.*`missing`.*`categorical`/,
    );
    await expect(read({ dose: (row) => `${row % 30} mg` })).rejects.toThrow('"0 mg" in row 1');
    await expect(read({ bmi: (row) => (row === 5 ? "Infinity" : row / 3) })).rejects.toThrow(
      '"Infinity" in row 6',
    );
    expect((await read({ crp }, { missing: ["~5", "12 MG"] })).data.table.columns[1].values[3]).toBeNaN();
    expect(typesOf(await read({ crp }, { categorical: ["crp"] })).crp).toBe("category");
  });

  test("options override what is inferred", async () => {
    const columns = { id: (row) => row, insulin: cycle(0, 80, "999.0"), share: cycle("5%", "12.5%", "50%") };
    const { data } = await read(columns, {
      features: ["ID", "insulin", "share"],
      zeroIsMissing: ["insulin"],
      missing: ["999"],
    });
    expect(data.table.columns.map(({ values }) => [...values.slice(0, 3)])).toEqual([
      [0, 1, 2],
      [Number.NaN, 80, Number.NaN],
      [Math.fround(0.05), 0.125, 0.5],
    ]);
    await expect(read({}, { drop: ["wieght"] })).rejects.toThrow(
      'no column "wieght". The columns are "age", "y"',
    );
    await expect(read({}, { features: ["y"] })).rejects.toThrow("cannot be among `features`");
  });

  test.each([
    ["a copy", { twin: cycle(0, 1) }, {}],
    ["a recoding, with missing values", { twin: cycle("well", "ill", "well", "ill", "", "ill") }, {}],
    [
      "a grouping of its values",
      { y: cycle(0, 1, 2, 3), twin: cycle("no", "yes", "yes", "yes") },
      { positiveAbove: 0 },
    ],
    [
      "other units",
      { y: (row) => 5 + (row % 40) / 10, twin: (row) => Math.round(10.93 * (5 + (row % 40) / 10) - 23.5) },
      { positiveAbove: 7 },
    ],
  ])("the target under another name (%s) is refused", async (_name, columns, options) => {
    await expect(read(columns, options)).rejects.toThrow('"twin" is a copy or recoding of the outcome');
    expect(typesOf(await read(columns, { ...options, drop: ["twin"] }))).toEqual({ age: "number" });
  });
});

describe("groups", () => {
  const isNeverDivided = (data, keyOf) =>
    stratifiedFolds(data, 10, 1).every(({ train, test }) => {
      const heldOut = new Set(Array.from(test, keyOf));
      return !train.some((row) => heldOut.has(keyOf(row)));
    });
  const patient = (row) => 9000 + (row % 60);

  test.each([{}, { drop: ["patient_nbr"] }, { features: ["age"] }])(
    "a repeated patient number is the group, with %j",
    async (options) => {
      const cohort = await read({ patient_nbr: patient }, options);
      expect([cohort.groupColumn, typesOf(cohort)]).toEqual(["patient_nbr", { age: "number" }]);
      expect(isNeverDivided(cohort.data, patient)).toBe(true);
    },
  );

  test("if several columns qualify, the user is asked, and may name any column", async () => {
    const columns = { patient_id: patient, family_id: (row) => row % 55, ward: (row) => row % 12 };
    await expect(read(columns)).rejects.toThrow(/"patient_id", "family_id".*`group`/);
    const cohort = await read(columns, { group: "ward" });
    expect(typesOf(cohort)).toEqual({ age: "number" });
    expect(isNeverDivided(cohort.data, columns.ward)).toBe(true);
  });

  test("copied rows share a fold, even where their labels differ", async () => {
    const { data, copies } = await read({
      a: (row) => ((row % 41) * 7) % 13,
      b: (row) => ((row % 41) * 5) % 17,
      age: (row) => 20.5 + (row % 41),
    });
    expect(copies).toBe(79);
    expect(isNeverDivided(data, (row) => row % 41)).toBe(true);
  });

  test("rows that repeat by chance get ordinary folds", async () => {
    const { data, copies } = await read(
      { age: undefined, a: pick("yes", "no"), b: pick("yes", "no"), c: pick(0, 1) },
      {},
      2000,
    );
    expect(copies).toBe(0);
    expect(
      stratifiedFolds(data, 10, 1).map(({ test }) => take(data.labels, test).filter(Boolean).length),
    ).toEqual(Array(10).fill(100));
  });
});
