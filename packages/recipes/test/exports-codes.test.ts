import { categoryColumn, numberColumn, openModel, textsOf } from "@islet/core";
import { loadModel, validate } from "@islet/recipes";
import { expect, test } from "vitest";
import { patientsWith } from "../../../test/patients.ts";
import { underAnyNames } from "./exports.ts";

underAnyNames(({ named, renamed, read, fit, aucOf, predictorsOf }) => {
  const columnOf = ({ data }, name) => data.table.columns.find((column) => column.name === named(name));
  const valuesOf = (cohort, name) => [...columnOf(cohort, name).values];
  const risksOf = async (onnx, rows, options) =>
    (await (await loadModel(onnx)).predict(renamed(rows), options)).risks;
  const coded = (name, value, code, every = 20) =>
    patientsWith((roll, patient, row) => ({ [name]: row % every === 3 ? code : value(roll, patient) }));

  test.each([
    ["age", (_, { age }) => age, 999],
    ["age", (_, { age }) => age, 999, 1000],
    ["creatinine", ({ normal }) => normal(1.1, 0.2, 2), -99],
    ["base excess", ({ normal }) => normal(0, 3, 1), -999],
    ["weight", ({ normal }) => normal(80, 12, 1), -1],
    ["bmi", (_, { bmi }) => bmi, 99.9],
    ["stage", ({ pick }) => pick(1, 2, 3), 99],
    ["smoker", ({ pick }) => pick(0, 1), 9],
    ["glucose", ({ normal }) => normal(110, 20), "unbekannt"],
  ])(
    "an unmistakable code in %s is missing, is said to be, and is remembered (%#)",
    async (name, value, code, every) => {
      const rows = coded(name, value, code, every);
      const blank = coded(name, value, null, every);
      const cohort = await read(rows);
      expect(valuesOf(cohort, name)).toEqual(valuesOf(await read(blank), name));
      expect(cohort.readings).toEqual([
        expect.stringContaining(`In "${named(name)}", ${code} is read as missing`),
      ]);
      const { onnx } = await fit(rows);
      expect(await risksOf(onnx, rows)).toEqual(await risksOf(onnx, blank));
    },
  );

  test("a code that could be a real value is asked about, and either answer works", async () => {
    const rows = coded("age", ({ below }) => 20 + below(66), 99, 10);
    await expect(read(rows)).rejects.toThrow(
      `Does 99 mean a missing value in "${named("age")}", as in row 4?`,
    );
    expect(valuesOf(await read(rows, { missing: [`${named("age")}=99`] }), "age")[3]).toBeNaN();
    expect(valuesOf(await read(rows, { numeric: [named("age")] }), "age")[3]).toBe(99);
  });

  test("a code that other columns use settles it for a score that starts at zero", async () => {
    const rows = patientsWith(({ normal, below }, _, row) => ({
      height: row % 9 ? normal(170, 9) : -1,
      sofa: row % 25 ? below(15) : -1,
    }));
    expect(valuesOf(await read(rows), "sofa")[0]).toBeNaN();
  });

  test("`missing` COL=V applies to that column alone, and a code that matches no cell is said", async () => {
    const rows = patientsWith(({ pick }, { sbp }, row) => ({
      sbp: row === 0 ? 99 : sbp,
      smoker: row === 0 ? 99 : pick(0, 1, 5),
    }));
    for (const missing of [[`${named("smoker")}=99,5,98`], { [named("smoker")]: [99, 5, 98] }]) {
      const cohort = await read(rows, { missing });
      expect([valuesOf(cohort, "sbp")[0], new Set(valuesOf(cohort, "smoker"))]).toEqual([
        99,
        new Set([0, 1, Number.NaN]),
      ]);
      expect(cohort.readings).toEqual([`\`missing\` "98" matches no cell of "${named("smoker")}".`]);
    }
    await expect(read(rows, { missing: ["smokr=99"] })).rejects.toThrow('no column "smokr"');
  });

  test("the ONNX file itself honours the codes, of numbers and of categories", async () => {
    const rows = patientsWith(({ pick }, { age, y }, row) => ({
      age: row % 9 ? age : 55.5,
      grade: row % 7 ? pick("a", "b", y ? "a" : "c") : "Zz",
    }));
    const { onnx } = await fit(rows, {
      features: ["age", "grade"].map(named),
      missing: [`${named("age")}=55.5`, `${named("grade")}=Zz`],
    });
    const columns = [
      numberColumn(named("age"), [55.5, Number.NaN, 55.4, 60, 60, 60]),
      categoryColumn(named("grade"), ["a", "a", "a", "Zz", "", "new"]),
    ];
    const risks = await (await openModel(onnx)).run({ rows: 6, columns });
    expect([risks[0], risks[3]]).toEqual([risks[1], risks[4]]);
    expect(new Set(risks).size).toBe(4);
  });

  test("validate reads the codes of another hospital's table", async () => {
    const { onnx } = await fit(patientsWith());
    const [withCodes, blank] = await Promise.all(
      [999, null].map((code) => validate(onnx, renamed(coded("age", (_, { age }) => age, code)))),
    );
    expect(withCodes.models[0].metrics).toEqual(blank.models[0].metrics);
    expect(withCodes.notices.join()).toContain("999 is read as missing");
  });

  test.each([
    ["padded codes", ["0389", "389", "042", "0042", "5849"]],
    [
      "codes that single precision would merge",
      [440_540_061, 440_540_062, 732_110_091, 732_110_092, 386_661_006],
    ],
    ["lists of choices", ["1,3", "1", "3", "2,3", "2", "1,2"]],
    ["lists with semicolons", ["1;3", "1", "3", "2;3", "2", "1;2;3"]],
  ])("%s are a category", async (_kind, codes) => {
    const rows = patientsWith(({ pick, outcome }) => {
      const code = pick(...codes);
      return { code, y: outcome(codes.indexOf(code) % 2 ? -1.5 : 1.5) };
    });
    expect(textsOf(columnOf(await read(rows), "code"))).toEqual(rows.map(({ code }) => String(code)));
    expect(await aucOf(rows)).toBeGreaterThan(0.75);
    const { onnx } = await fit(rows);
    expect(
      new Set(
        await risksOf(
          onnx,
          codes.map((code) => ({ ...rows[0], code })),
        ),
      ).size,
    ).toBe(codes.length);
  });

  test("a category's code gives one risk in the ONNX file, whether it is sent as 3 or as 3.0", async () => {
    const rows = patientsWith(({ pick }, { y }) => ({ stage: pick(1, 2, 2 + y) }));
    const { onnx } = await fit(rows, { features: [named("stage")], categorical: [named("stage")] });
    const risks = await (await openModel(onnx)).run({
      rows: 3,
      columns: [categoryColumn(named("stage"), ["3", "3.0", "1.0"])],
    });
    expect(risks[1]).toBe(risks[0]);
    expect(risks[2]).toBeLessThan(risks[0] - 0.3);
  });

  test("SAS's zero is zero, Stata's .a is missing, and Checked is yes", async () => {
    const zero = "5.397605346934028e-79";
    const rows = patientsWith((_, { y, bmi }, row) => ({
      y: y ? "Checked" : "Unchecked",
      drinks: row % 3 ? row % 7 : zero,
      bmi: row % 9 ? bmi : ".a",
    }));
    const cohort = await read(rows, { zeroIsMissing: [named("drinks")] });
    expect([valuesOf(cohort, "drinks")[0], valuesOf(cohort, "bmi")[0], cohort.outcome.positive]).toEqual([
      Number.NaN,
      Number.NaN,
      ["Checked"],
    ]);
    expect((await read(patientsWith((_, { y }) => ({ y: y || zero })))).outcome.negative).toEqual(["0"]);
  });

  test.each(["UNK", 9, -99, "inconnu"])(
    "an outcome of %s beside 0 and 1 is left out and counted",
    async (unknown) => {
      const rows = coded("y", (_, { y }) => y, unknown, 5);
      for (const options of [{ positive: 1 }, {}]) {
        const { unlabelled, outcome } = await read(rows, options);
        expect([unlabelled, outcome.negative]).toEqual([80, ["0"]]);
      }
      expect(await validate((await fit(rows)).onnx, renamed(rows))).toMatchObject({ unlabelled: 80 });
    },
  );

  test("any other third answer is asked about, and a code is not above a cut-off", async () => {
    const rows = coded("y", (_, { y }) => (y ? "yes" : "no"), "ei tietoa", 5);
    await expect(read(rows, { positive: "yes" })).rejects.toThrow(
      /Does "ei tietoa".*`negative` "no,ei tietoa".*`negative` "no"/,
    );
    await expect(
      read(
        coded("y", (_, { y }) => y, -1, 5),
        { positive: 1 },
      ),
    ).rejects.toThrow('Does "-1"');
    expect((await read(rows, { positive: "yes", negative: "no" })).unlabelled).toBe(80);
    expect((await read(rows, { positive: "yes", negative: ["no", "ei tietoa"] })).unlabelled).toBe(0);
    expect(
      (
        await read(
          coded("y", ({ normal }) => normal(6, 1, 1), 999),
          { positiveAbove: 6.5 },
        )
      ).unlabelled,
    ).toBe(20);
  });

  test("a result beyond a limit is read as the limit, in training and in prediction, and said to be", async () => {
    const rows = patientsWith((_, { age }) => ({ age: age > 80 ? "> 80" : age < 35 ? "<35" : age }));
    const limits = patientsWith((_, { age }) => ({ age: Math.min(80, Math.max(35, age)) }));
    const cohort = await read(rows);
    expect(valuesOf(cohort, "age")).toEqual(limits.map(({ age }) => age));
    const { onnx } = await fit(rows);
    const { risks, notices } = await (await loadModel(onnx)).predict(renamed(rows));
    expect(risks).toEqual(await risksOf(onnx, limits));
    for (const said of [cohort.readings, notices])
      expect(said).toEqual([expect.stringContaining("read as its limit")]);
  });

  test("bands such as <65 and >=65 stay categories", async () => {
    const cohort = await read(patientsWith((_, { age }) => ({ age: age < 65 ? "<65" : ">=65" })));
    expect(columnOf(cohort, "age").levels.toSorted()).toEqual(["<65", ">=65"]);
  });

  test.each([
    ["glucose", 110, 0.28, 1 / 18, 3],
    ["creatinine", 1, 0.35, 88.4, 25],
    ["height", 170, 0.055, 1 / 2.54, 2],
  ])("%s in two units is asked about", async (name, median, spread, factor, every) => {
    const rows = patientsWith(({ normal }, _, row) => ({
      [name]: Number((median * Math.exp(normal(0, spread, 4)) * (row % every ? 1 : factor)).toPrecision(3)),
    }));
    await expect(read(rows)).rejects.toThrow(`Is "${named(name)}" in two units?`);
    expect(predictorsOf(await read(rows, { numeric: [named(name)] }))).toContain(name);
  });

  test.each([1e9, 1e30, -1e9, 13_050])(
    "a wild value of %d is asked about by its row, and the remedy works",
    async (wild) => {
      const rows = coded("sbp", (_, { sbp }) => sbp, wild, 1000);
      await expect(read(rows)).rejects.toThrow(`Column "${named("sbp")}" has ${wild} in row 4,`);
      expect(valuesOf(await read(rows, { missing: [`${named("sbp")}=${wild}`] }), "sbp")[3]).toBeNaN();
    },
  );

  test("each column has its own decimal mark", async () => {
    const plain = patientsWith(({ normal }) => ({ creatinine: normal(1.1, 0.2, 2) }));
    const rows = plain.map((row) => ({
      ...row,
      bmi: String(row.bmi),
      creatinine: row.creatinine.toFixed(2).replace(".", ","),
    }));
    expect((await read(rows)).data.table).toEqual((await read(plain)).data.table);
    const { onnx } = await fit(plain);
    expect(await risksOf(onnx, rows)).toEqual(await risksOf(onnx, plain));
  });

  test("a duration such as 3:57 is a number", async () => {
    const rows = patientsWith(({ below }, _, row) => ({
      surgery: row ? `${1 + below(9)}:${10 + below(50)}` : "3:57",
    }));
    expect(valuesOf(await read(rows), "surgery")[0]).toBe(Math.fround(3.95));
  });

  test("results that lie on a patient's other rows, with no outcome, are asked about", async () => {
    const rows = patientsWith((_roll, _patient, row) => ({ record_id: row + 1 })).flatMap((patient) => [
      patient,
      { record_id: patient.record_id, form: "labs", instance: 1, creatinine: patient.bmi / 20 },
    ]);
    await expect(read(rows)).rejects.toThrow(
      `The values of "${named("creatinine")}" are all on rows with no outcome, such as row 2, which are other rows of the same "${named("record_id")}"`,
    );
    expect((await read(rows, { drop: [named("creatinine")] })).unlabelled).toBe(400);
  });
});
