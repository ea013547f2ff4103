import { Z_95 } from "@islet/numeric";
import { loadModel, train, validate } from "@islet/recipes";
import { describe, expect, test } from "vitest";
import { expectWithin, FEATURES, R, rowsWith, UNPENALISED } from "./reviewers.ts";

const rows = rowsWith("time", "status", "event", "entry", ...FEATURES);
const options = { ...UNPENALISED, features: FEATURES, followUp: "time", horizon: [2, 5], entry: false };
const competing = { ...options, target: "status", positive: 1, competing: 2 };

async function risksOf(onnx, horizon?) {
  const scores = await (await loadModel(onnx)).scoreAll(rows.slice(0, 5), { horizon });
  return scores.flatMap((score) => score.horizons.map(({ risk }) => risk));
}
const errorsOf = (terms) => terms.map(({ coefficient: { low, high } }) => (high - low) / (2 * Z_95));
const valuesOf = (terms) => terms.map(({ coefficient }) => coefficient.value);

describe("fine-gray", () => {
  const fit = async (table, more = {}) => {
    const { onnx, evaluation } = await train(table, { ...competing, model: "fine-gray", ...more });
    return { onnx, ...evaluation.models[0].equation };
  };

  test.each([
    ["crr", rows],
    ["crrTied", rows.map((row) => ({ ...row, time: Math.ceil(row.time) }))],
  ])("has the coefficients, standard errors and risks of %s", async (name, table) => {
    const { terms, onnx } = await fit(table);
    expectWithin(valuesOf(terms), R[name].coefficients, 1e-5);
    expectWithin(errorsOf(terms), R[name].errors, 1e-5);
    expectWithin(await risksOf(onnx), R[name].risks.flat(), 1e-5);
  });

  test("with late entry, it is finegray's and coxph's", async () => {
    const late = rows.map((row, at) => ({ ...row, time: row.time + (at + 1) * 1e-5 }));
    const { terms } = await fit(late, { entry: "entry" });
    expectWithin(valuesOf(terms), R.late.coefficients, 1e-4);
    expectWithin(errorsOf(terms), R.late.errors, 1e-4);
  });

  test("with weights and clusters, it is finegray's and coxph's", async () => {
    const design = rows.map((row, at) => ({
      ...row,
      time: row.time + (at + 1) * 1e-5,
      w: 1 + (at % 3),
      clinic: `c${at % 50}`,
    }));
    const { terms } = await fit(design, { weights: "w", cluster: "clinic" });
    expectWithin(valuesOf(terms), R.clustered.coefficients, 1e-4);
    // R takes the weights for censoring as known, and Islet's interval is Student's.
    expectWithin(
      errorsOf(terms).map((error, at) => (error * Z_95) / R.clustered.t / R.clustered.errors[at]),
      [1, 1, 1],
      0.02,
    );
  });

  test("a table of frequencies gives the figures of its patients", async () => {
    const counted = rows.map((row, at) => ({ ...row, n: 1 + (at % 3) }));
    const own = await fit(counted, { counts: "n" });
    const expanded = await fit(
      counted.flatMap(({ n, ...row }) => Array(n).fill(row)),
      { group: false },
    );
    expectWithin(valuesOf(own.terms), valuesOf(expanded.terms), 1e-5);
    expectWithin(await risksOf(own.onnx), await risksOf(expanded.onnx), 1e-5);
  });

  test("takes a lasso and splines, and is calibrated on its own patients", async () => {
    const { terms, onnx } = await fit(rows, { set: { penalty: "lasso", knots: 3 } });
    expect(terms.map(({ name }) => name)).toContain("age'");
    expect((await validate(onnx, rows)).models[0].coxSlope.value).toBeGreaterThan(1);
    expect((await validate((await fit(rows)).onnx, rows)).models[0].coxSlope.value).toBeCloseTo(1, 3);
  });
});

describe("the whole formula", () => {
  const cox = { ...competing, model: "cox" };
  const mixed = rowsWith("time", "status", "site", "a", ...FEATURES).map((row, at) => ({
    ...row,
    marker: at % 9 === 0 ? null : row.marker,
  }));
  const patientOf = ({ values }) => Object.fromEntries(values.map(({ column, value }) => [column, value]));

  test("has coxph's model of the competing event", async () => {
    const { terms } = (await train(rows, cox)).evaluation.models[0].equation.competingEvent;
    expectWithin(
      [...valuesOf(terms), ...errorsOf(terms)],
      [0, 1].flatMap((at) => R.competing.map((term) => term[at])),
      1e-4,
    );
  });

  test.each([
    ["a lasso and splines", { set: { penalty: "lasso", knots: 3 } }],
    ["imputations and an interaction", { imputations: 3, interaction: "age*smoker" }],
    ["a derived column", { derive: "older = log(age + a)", features: ["older", "site", "smoker"] }],
    ["fine-gray and imputations", { model: "fine-gray", imputations: 3 }],
  ])("with %s, the worked patient's risk is predict's", async (_, more) => {
    const { onnx, evaluation } = await train(mixed, { ...cox, features: [...FEATURES, "site"], ...more });
    const { worked } = evaluation.models[0].equation;
    const horizon = worked.risks.map(({ time }) => time).filter((time) => [2, 5].includes(time));
    const { horizons } = await (await loadModel(onnx)).score(patientOf(worked), { horizon });
    expectWithin(
      horizons.map(({ risk }) => risk),
      [2, 5].map((wanted) => worked.risks.find(({ time }) => time === wanted).risk),
      1e-5,
    );
  });

  test("the worked patient is no one in the table", async () => {
    const coarse = rows.map((row) => ({ ...row, age: 5 * Math.round(row.age / 5) }));
    const { evaluation } = await train(coarse, { ...cox, features: ["age", "smoker"] });
    const { age, smoker } = patientOf(evaluation.models[0].equation.worked);
    expect(coarse.filter((row) => row.age === age && row.smoker === smoker)).toEqual([]);
  });

  test("a cause's printed hazard bends only at round times, and at those with five events between them", async () => {
    const few = rows.slice(0, 120);
    const { onnx, evaluation } = await train(few, { ...cox, horizon: 5 });
    const { periods } = evaluation.models[0].equation.cox;
    const {
      baseline: { causes },
      times,
    } = (await loadModel(onnx)).metadata;
    expect(periods.length).toBeGreaterThan(2);
    for (const [cause, key] of ["event", "competing"].entries()) {
      const bends = [0, ...causes[cause].times];
      const rates = periods.map((period, at) => period[key] / (period.end - (periods[at - 1]?.end ?? 0)));
      for (let at = 1; at < periods.length; at++)
        if (
          ![...bends, ...times].some((time) => time > (periods[at - 2]?.end ?? 0) && time < periods[at].end)
        )
          expect(rates[at]).toBeCloseTo(rates[at - 1], 6);
      for (const [at, end] of causes[cause].times.entries()) {
        const own = few.filter(({ time, status }) => status === cause + 1 && time <= end && time > bends[at]);
        expect(own.length).toBeGreaterThan(4);
      }
    }
  });

  test("with directions, the competing event's intervals hold their estimates", async () => {
    const { evaluation } = await train(rows, { ...cox, decreasing: ["age"] });
    for (const { coefficient } of evaluation.models[0].equation.competingEvent.terms)
      expect(coefficient.low <= coefficient.value && coefficient.value <= coefficient.high).toBe(true);
  });

  test("only a level with no events loses its ratio", async () => {
    const grouped = rows.map((row, at) => ({
      ...row,
      ward: row.status !== 1 && at % 9 === 0 ? "c" : at % 3 ? "a" : "b",
    }));
    const { evaluation } = await train(grouped, { ...cox, model: "fine-gray", features: ["age", "ward"] });
    const { terms } = evaluation.models[0].equation;
    expect(terms.filter(({ coefficient }) => Number.isNaN(coefficient.low)).map(({ name }) => name)).toEqual([
      "ward = c",
    ]);
  });
});

describe("any horizon", () => {
  const single = { ...options, target: "event", model: "cox" };

  test("beside a competing event, a saved Cox model is close to survfit", async () => {
    const { onnx } = await train(rows, { ...competing, model: "cox" });
    expectWithin(
      await risksOf(onnx, 5),
      R.incidence.map((risks) => risks[R.times.indexOf(5)]),
      0.002,
    );
    // By the last time, one event moves a risk by about 0.01.
    expectWithin(await risksOf(onnx, R.times), R.incidence.flat(), 0.02);
  });

  test("a saved Cox model is survfit at its baseline's times, which have five events between them", async () => {
    const { onnx } = await train(rows, single);
    const model = await loadModel(onnx);
    const {
      until,
      causes: [{ times }],
    } = model.metadata.baseline;
    for (const [at, time] of times.entries())
      expect(
        rows.filter((row) => row.event && row.time <= time && row.time > (times[at - 1] ?? 0)).length,
      ).toBeGreaterThanOrEqual(5);
    const curveBy = async (horizon) =>
      (await model.score(rows[0], { horizon })).horizons.map(({ risk }) => risk);
    const inR = (time, more = 0) => {
      const passed = R.wholeCurve.times.filter((own) => own <= time).length + more;
      return passed < 1 ? 0 : R.wholeCurve.risks.slice(0, passed).at(-1);
    };
    expectWithin(
      await curveBy(times),
      times.map((time) => inR(time)),
      1e-5,
    );
    // Between those, it is off by a few events at most, and never falls.
    const grid = Array.from({ length: 10 * until }, (_, at) => (at + 1) / 10);
    const curve = await curveBy(grid);
    for (const [at, time] of grid.entries()) {
      expect(curve[at]).toBeGreaterThanOrEqual(Math.max(curve[at - 1] ?? 0, inR(time, -4) - 1e-5));
      expect(curve[at]).toBeLessThan(inR(time, 4) + 1e-5);
    }
    await expect((await loadModel(onnx)).predict(rows, { horizon: until + 1 })).rejects.toThrow(
      `at most ${until}`,
    );
    expect(
      (await validate(onnx, rows, { horizon: 7 })).models[0].horizons[0].metrics.observedExpected.value,
    ).toBeCloseTo(1, 1);
  });

  test("with yearly visits, the risk rises only at them", async () => {
    const yearly = rows.map((row) => ({ ...row, time: Math.min(6, Math.ceil(row.time)) }));
    const { onnx } = await train(yearly, single);
    expectWithin(await risksOf(onnx, 3.9), await risksOf(onnx, 3), 1e-7);
  });

  test("another model's risks reach only to its last horizon", async () => {
    const model = await loadModel((await train(rows, { ...single, model: "logistic", set: {} })).onnx);
    expect(model.metadata.baseline).toBeUndefined();
    expect((await model.predict(rows, { horizon: 3.3 })).horizons[0].horizon).toBe(3.3);
    await expect(model.predict(rows, { horizon: 6 })).rejects.toThrow("at most 5");
  });
});
