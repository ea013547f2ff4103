// Derived columns and published equations, against closed forms and in plain ONNX Runtime.
import { mkdtempSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRandom, randomNormal } from "@islet/numeric";
import { describe, expect, test } from "vitest";
import { define, evaluate, explain, loadModel, propose, train, update, validate } from "../dist/index.js";

process.env.ORT_DISABLE_TELEMETRY = "1";
const ort = createRequire(new URL("../../core/package.json", import.meta.url))("onnxruntime-node");

type Row = Record<string, number | string | null>;

const random = createRandom(1);
const normal = (mean: number, sd: number, digits = 0): number =>
  Number((mean + sd * randomNormal(random)).toFixed(digits));
const rows = Array.from({ length: 400 }, (_, row) => {
  const [age, height, smoker] = [30 + Math.floor(45 * random()), normal(1.7, 0.09, 2), random() < 0.3];
  const weight = normal(27 * height ** 2, 11, 1);
  const time =
    -Math.log(random()) / (0.04 * Math.exp(0.04 * (age - 52) + 0.15 * (weight / height ** 2 - 27)));
  const end = 6 + 12 * random();
  return {
    age,
    sex: random() < 0.5 ? "F" : "M",
    height: row % 25 === 7 ? null : height,
    weight,
    creat: Math.max(0.4, normal(1, 0.25, 2)),
    smoker: smoker ? "Yes" : "No",
    years: Number(Math.min(time, end).toFixed(2)) + 0.01,
    cvd: Number(time < end),
  };
});
const binary = rows.map(({ years, ...row }) => row);

const DERIVE = [
  "bmi = weight / height^2",
  "k = if(sex == 'F', 0.7, 0.9)",
  "egfr = 142 * min(creat/k, 1)^if(sex == 'F', -0.241, -0.302) * max(creat/k, 1)^-1.2 * 0.9938^age * if(sex == 'F', 1.012, 1)",
  "band = cut(bmi, 25, 30)",
  "pack = smoker * log(age)",
];
const DROP = ["height", "weight", "creat", "k"];
const QUICK = { target: "cvd", model: "logistic", evaluate: false } as const;

function byHand({ height, weight, creat, ...row }: (typeof binary)[number]): Row {
  const [k, power, factor] = row.sex === "F" ? [0.7, -0.241, 1.012] : [0.9, -0.302, 1];
  const bmi = height && weight / height ** 2;
  return {
    ...row,
    bmi,
    egfr: 142 * Math.min(creat / k, 1) ** power * Math.max(creat / k, 1) ** -1.2 * 0.9938 ** row.age * factor,
    band: bmi && (bmi < 25 ? "under 25" : bmi < 30 ? "25 to under 30" : "30 or more"),
    pack: Number(row.smoker === "Yes") * Math.log(row.age),
  };
}

/** With the runtime's own optimisations, and no code of Islet's. */
async function plainRisks(onnx: Uint8Array, patients: readonly Row[]): Promise<number[]> {
  const session = await ort.InferenceSession.create(onnx);
  const feeds = session.inputMetadata.map(({ name, type }) => {
    const values = patients.map((patient) => patient[name] ?? (type === "string" ? "" : Number.NaN));
    return [name, new ort.Tensor(type, values, [patients.length, 1])];
  });
  return Array.from((await session.run(Object.fromEntries(feeds))).risk.data);
}

async function risksOf(onnx: Uint8Array, patients: readonly Row[], options = {}): Promise<number[]> {
  const { predict, close } = await loadModel(onnx);
  return (await predict(patients, options).finally(close)).risks;
}

function expectNear(found: readonly number[], wanted: readonly number[]): void {
  expect(found).toHaveLength(wanted.length);
  expect(Math.max(...found.map((risk, at) => Math.abs(risk - wanted[at])))).toBeLessThan(1e-5);
}

describe("derived columns", async () => {
  const { onnx, evaluation, plan } = await train(binary, {
    ...QUICK,
    derive: DERIVE,
    drop: DROP,
    spline: ["egfr"],
  });

  test("give the model that the same columns give when they are in the table", async () => {
    const made = binary.map(byHand);
    const wanted = await risksOf(
      (await train(made, { ...QUICK, spline: ["egfr"], numeric: ["pack"] })).onnx,
      made,
    );
    expectNear(await risksOf(onnx, binary), wanted);
    expectNear(await plainRisks(onnx, binary), wanted);
    expect(evaluation.features).toEqual(["age", "sex", "smoker", "bmi", "egfr", "band", "pack"]);
    expect(evaluation.derived?.[0]).toEqual({ name: "bmi", expression: "weight / height^2" });
    expect((await train(binary, { plan })).onnx).toEqual(onnx);
  });

  test("are explained, validated and updated by their own names", async () => {
    const { onnx: updated } = await update(onnx, binary, { method: "refit", folds: 2 });
    expectNear(await plainRisks(updated, binary), await risksOf(updated, binary));
    for (const file of [onnx, updated]) {
      const { features, patients = [] } = await explain(file, binary.slice(0, 10), { background: 5 });
      expect(features).toEqual(evaluation.features);
      expectNear(
        patients.map(({ risk }) => risk),
        await risksOf(file, binary.slice(0, 10)),
      );
    }
    const validated = await validate(onnx, binary, { where: "band != 'under 25'", subgroup: "band" });
    expect(validated.rows).toBe(binary.map(byHand).filter(({ bmi }) => Number(bmi) >= 25).length);
    const { subgroups } = (await validate(onnx, binary, { subgroup: "band" })).models[0];
    expect(subgroups.slice(0, 3).map(({ value }) => value)).toEqual([
      "under 25",
      "25 to under 30",
      "30 or more",
    ]);
  });

  test("are refused where they are undefined, and the graph gives NaN", async () => {
    const patients = binary.slice(0, 3).with(1, { ...binary[1], height: 0 });
    const message = /"bmi" is undefined for row 2, where .*"height" is 0.*: it divides by 0/;
    await expect(risksOf(onnx, patients, { numeric: ["height"] })).rejects.toThrow(message);
    expect((await plainRisks(onnx, patients)).map(Number.isNaN)).toEqual([false, true, false]);
    const model = await loadModel(onnx);
    const scores = await model.scoreAll(patients, { numeric: ["height"] }).finally(model.close);
    expect(scores[1]).toMatchObject({
      error: { message: expect.stringMatching(/undefined for this patient/) },
    });
    await expect(propose(binary, { ...QUICK, derive: "x = log(age - 30)" })).rejects.toThrow(
      /"x" is undefined for row \d+, where "age" is 30: it takes the logarithm/,
    );
    await propose(binary, { ...QUICK, derive: "x = if(age > 30 and log(age - 30) > 1, log(age - 30), 0)" });
  });

  test("work with follow-up, trees, weights and intervals", async () => {
    const weighted = rows.map((row, at) => ({ ...row, w: 1 + (at % 3) }));
    const study = {
      target: "cvd",
      followUp: "years",
      horizon: 5,
      weights: "w",
      evaluate: false,
      derive: DERIVE,
    };
    for (const more of [
      { model: "cox", bootstrap: 20 },
      { model: "random-forest", set: { trees: 5 } },
    ]) {
      const trained = await train(weighted, { ...study, features: ["age", "bmi", "band"], ...more });
      expectNear(await plainRisks(trained.onnx, rows), await risksOf(trained.onnx, rows));
    }
  });

  test("cannot rebuild the follow-up from columns that raise no doubt", async () => {
    const dated = rows.map((row) => {
      const first = Math.round(2000 * random());
      return { ...row, first, second: first + row.years };
    });
    const study = { target: "cvd", followUp: "years", horizon: 5, features: ["age", "x"] };
    const derive = "x = second - first";
    await expect(propose(dated, { ...study, derive })).rejects.toThrow(/"x".*`known` "x"/s);
    await propose(dated, { ...study, derive, known: ["x"] });
  });

  test.each([
    ["x = cvd * 2", /part of the outcome/],
    ["x = years / 2", /"x" is derived from "years".*`known`/s],
    ["x = weigth / 2", /formula for "x": There is no column "weigth"/],
    ["x = sex == 'W'", /No row of "sex" is "W"/],
    ["x = sex * 2", /is a category/],
    ["x = log(age", /formula for "x" cannot be read: it ends too soon/],
    ["x = lgo(age)", /no function "lgo"/],
    ["x = cut(age, 60, 40)", /rising order/],
    ["x = if(age, 1, 0)", /not true or false/],
    ["x = 2", /uses no column/],
    ["age = age / 10", /uses that same name/],
    ["Sex = age / 10", /already has a column/],
    ["age / 10", /takes a name/],
  ])("%s is refused", (derive, message) =>
    expect(propose(rows, { ...QUICK, drop: ["years"], derive })).rejects.toThrow(message),
  );

  test.each([
    ["log10(age) >= log10(50)", ({ age }) => age >= 50],
    ["bmi >= 30", ({ bmi }) => bmi >= 30],
    ["band in ('under 25', '30 or more')", ({ band }) => band && band !== "25 to under 30"],
    ["egfr < 80 and pack == 0", ({ egfr, pack }) => egfr < 80 && pack === 0],
    ["if(age < 40, 'young', age < 60, 'middle', 'old') != 'middle'", ({ age }) => age < 40 || age >= 60],
    ["age * 1000/1.73 > 30000", ({ age }) => age > 51],
  ])("the condition %s", async (where, meets) => {
    const { summary } = await propose(binary, { ...QUICK, derive: DERIVE, features: ["creat"], where });
    expect(summary.rows).toBe(binary.map(byHand).filter(meets).length);
  });
});

/** D'Agostino and others (2008), general cardiovascular risk. */
const FRAMINGHAM = {
  derive: [
    "women = 2.32888*log(age) + 1.20904*log(chol) - 0.70833*log(hdl) + if(treated, 2.82263, 2.76157)*log(sbp) + 0.52873*smoker + 0.69154*diabetic",
    "men = 3.06117*log(age) + 1.12370*log(chol) - 0.93263*log(hdl) + if(treated, 1.99881, 1.93303)*log(sbp) + 0.65451*smoker + 0.57367*diabetic",
  ],
  risk: "if(sex == 'female', 1 - 0.95012^exp(women - 26.1931), 1 - 0.88936^exp(men - 23.9802))",
  horizon: "10 years",
  categories: ["smoker=no,yes"],
};
const WOMAN = { sex: "female", age: 61, chol: 180, hdl: 47, sbp: 124, treated: 0, smoker: 1, diabetic: 0 };
const MAN = { sex: "Male", age: 53, chol: 161, hdl: 55, sbp: 125, treated: 1, smoker: 0, diabetic: 1 };

/** Goff and others (2014), Table A. */
const POOLED_COHORTS = {
  derive: [
    "a = ln(age)",
    "wf = -29.799*a + 4.884*a^2 + (13.540 - 3.114*a)*ln(chol) + (-13.578 + 3.149*a)*ln(hdl) + if(treated, 2.019, 1.957)*ln(sbp) + (7.574 - 1.665*a)*smoker + 0.661*diabetic",
    "bf = 17.114*a + 0.940*ln(chol) + (-18.920 + 4.475*a)*ln(hdl) + if(treated, 29.291 - 6.432*a, 27.820 - 6.087*a)*ln(sbp) + 0.691*smoker + 0.874*diabetic",
    "wm = 12.344*a + (11.853 - 2.664*a)*ln(chol) + (-7.990 + 1.769*a)*ln(hdl) + if(treated, 1.797, 1.764)*ln(sbp) + (7.837 - 1.795*a)*smoker + 0.658*diabetic",
    "bm = 2.469*a + 0.302*ln(chol) - 0.307*ln(hdl) + if(treated, 1.916, 1.809)*ln(sbp) + 0.549*smoker + 0.645*diabetic",
  ],
  risk: "1 - if(sex == 'female', if(race == 'black', 0.9533^exp(bf - 86.61), 0.9665^exp(wf + 29.18)), if(race == 'black', 0.8954^exp(bm - 19.54), 0.9144^exp(wm - 61.18)))",
  horizon: "10 years",
  categories: ["race=white,black"],
};

describe("a published equation", async () => {
  const { onnx } = await define(FRAMINGHAM);
  const simple = {
    risk: "1 - 0.8^exp(0.04 * (age - 52) + 0.1 * (weight / height^2 - 27))",
    horizon: "5 years",
  };
  const STUDY = { target: "cvd", followUp: "years" };

  test("gives the paper's worked examples", async () => {
    const risks = await risksOf(onnx, [{ ...WOMAN, sex: "F", smoker: "Yes" }, MAN]);
    expect(risks.map((risk) => risk.toFixed(4))).toEqual(["0.1048", "0.1562"]);
    expectNear(await plainRisks(onnx, [WOMAN, MAN]), risks);
  });

  test("gives those of the Pooled Cohort Equations, for each sex and race", async () => {
    const example = { age: 55, chol: 213, hdl: 50, sbp: 120, treated: 0, smoker: 0, diabetic: 0 };
    const patients = ["female", "male"].flatMap((sex) =>
      ["white", "black"].map((race) => ({ ...example, sex, race })),
    );
    const pooled = (await define(POOLED_COHORTS)).onnx;
    const risks = await risksOf(pooled, patients);
    // The paper prints 5.3% for the white man, from a sum of rounded terms.
    expect(risks.map((risk) => (100 * risk).toFixed(1))).toEqual(["2.1", "3.0", "5.4", "6.1"]);
    expectNear(await plainRisks(pooled, patients), risks);
    // The example in the manual of R's CVrisk.
    expect((await risksOf(pooled, [{ ...patients[3], sbp: 140 }]))[0]).toBeCloseTo(0.0795, 4);
  });

  test("gives that of APACHE II, which is logistic", async () => {
    // Knaus and others (1985), with two of its diagnoses.
    const apache = await define({
      risk: "logistic(−3.517 + 0.146 × points + 0.603 × emergency + if(diagnosis == 'oedema', −0.251, 0.113))",
      categories: ["diagnosis=oedema,sepsis", "emergency=no,yes"],
    });
    const patients = [{ points: 15, emergency: 0, diagnosis: "oedema" }];
    expect((await risksOf(apache.onnx, patients))[0]).toBeCloseTo(0.171, 3);
    expectNear(await plainRisks(apache.onnx, patients), [1 / (1 + Math.exp(1.578))]);
  });

  test.each([
    [{ sex: "femle" }, /row 2, where "sex" is "femle": that is none of its values/],
    [{ smoker: 2 }, /"smoker" is 2: a yes or no must be 1 or 0/],
    [{ hdl: 0 }, /"hdl" is 0: it takes the logarithm/],
    [{ chol: null }, /no "chol" for row 2/],
  ])("gives no risk for %o", async (change, message) => {
    const patients = [MAN, { ...WOMAN, ...change }];
    await expect(risksOf(onnx, patients)).rejects.toThrow(message);
    expect((await plainRisks(onnx, patients)).map(Number.isNaN)).toEqual([false, true]);
  });

  test("asks for the time of a baseline survival", async () => {
    expect((await define(simple)).notices).toEqual([]);
    expect((await define({ risk: simple.risk })).notices).toEqual([expect.stringMatching(/Cox.*`horizon`/)]);
  });

  test("refuses a risk outside 0 to 1, and a code for missing", async () => {
    const linear = (await define({ risk: "age / 50" })).onnx;
    await expect(risksOf(linear, [{ age: 60 }])).rejects.toThrow(/gives 1.2 for row 1/);
    await expect(risksOf(onnx, [{ ...MAN, chol: 999 }])).rejects.toThrow(/Does 999 mean a missing value/);
  });

  test("compares numbers as they are written, and not as single precision has them", async () => {
    const edges = await define({ risk: "0.5 * (weight / height^2 >= 25) + 0.25 * (after - before >= 0.3)" });
    const patients = [
      { weight: 64, height: 1.6, after: 8.4, before: 8.1 },
      { weight: 63.99, height: 1.6, after: 8.399, before: 8.1 },
    ];
    expect(await plainRisks(edges.onnx, patients)).toEqual([0.75, 0]);
  });

  test.each([
    [{ risk: "logistic(race == 'black')" }, /What else can "race" be/],
    [{ risk: "logistic(race == 'blak')", categories: ["race=black,white"] }, /does not list/],
    [{ risk: "logistic(sex == male)" }, /a text or an input/],
    [{ risk: "logistic(pl)", derive: "lp = age / 50" }, /does not use "lp"/],
    [{ risk: "1 / (1 + e^-age)" }, /exp\(x\)/],
    [{ risk: "0.1" }, /uses no input/],
    [{ risk: "age / 100", horizon: "soon" }, /one time above 0/],
  ])("%o is refused", (options, message) => expect(define(options)).rejects.toThrow(message));

  test("is validated, updated and compared", async () => {
    const file = join(mkdtempSync(join(tmpdir(), "islet-")), "simple.onnx");
    writeFileSync(file, (await define(simple)).onnx);
    await expect(validate(file, rows, STUDY)).rejects.toThrow(
      /no "height" for row 8.*"not missing\(height\)"/,
    );
    const complete = { ...STUDY, where: "not missing(height)" };
    await expect(validate(file, rows, { ...complete, horizon: 3 })).rejects.toThrow(/no horizon 3/);
    const inDays = rows.map(({ years, ...row }) => ({ ...row, days: years * 365.25 }));
    const { auc } = (await validate(file, inDays, { ...complete, followUp: "days" })).models[0].metrics;
    expect(auc.value).toBeGreaterThan(0.65);

    const updated = await update(file, rows, { ...complete, folds: 2 });
    expect(updated.evaluation.published).toEqual({ name: "published", risk: simple.risk });
    const plain = await plainRisks(updated.onnx, rows);
    expect(plain.map(Number.isNaN)).toEqual(rows.map(({ height }) => height === null));
    await expect(validate(updated.onnx, rows, { ...complete, horizon: 3 })).rejects.toThrow(/no horizon 3/);

    const study = { ...STUDY, models: ["cox"], folds: 2, compare: file };
    const { evaluation } = await evaluate(rows, { ...study, horizon: 5 });
    expect(evaluation.models[1].metrics.auc.value).toBeCloseTo(auc.value, 1);
    expect(evaluation.notices.join()).toMatch(/16 rows had no/);
    await expect(evaluate(rows, { ...study, horizon: 8 })).rejects.toThrow(/gives the risk by "5 years"/);
  });
});
