import { openModel } from "@islet/core";
import { risksAt } from "@islet/core/outcomes";
import { shap } from "@islet/explain";
import { range } from "@islet/numeric";
import { explain, loadModel, train } from "@islet/recipes";
import { readAllPatients } from "@islet/tables";
import { expect, test } from "vitest";
import { dice } from "../../../test/patients.ts";

function cohortOf(rows, markers) {
  const { normal, below, random } = dice(markers);
  return Array.from({ length: rows }, () => {
    const values = Array.from({ length: markers }, () => normal(10, 2));
    const [smokes, drinks] = [below(2), below(2)];
    const years = 8 * random() * Math.exp((10 - values[0]) / 4 - smokes * drinks);
    return {
      ...Object.fromEntries(values.map((value, at) => [`marker ${at}`, random() < 0.1 ? null : value])),
      ward: "ABC"[below(3)],
      smokes,
      drinks,
      years: Math.min(5, years),
      died: Number(years < 5),
    };
  });
}

const STUDIES = {
  auto: { model: "auto" },
  "trees that see missing values": { model: "gradient-boosting", set: { impute: "none" } },
  "an interaction": { model: "logistic", interaction: ["smokes*drinks"] },
  "filling from other columns": { model: "random-forest", set: { impute: "mice", trees: 20 } },
  "a network": { model: "mlp" },
  "follow-up": { model: "auto", drop: [], followUp: "years", horizon: 3 },
};

test.each(Object.keys(STUDIES).flatMap((name) => [4, 12].map((markers) => [name, markers])))(
  "SHAP for %s with %i markers is that of running the whole model on every mixture",
  async (name, markers) => {
    const cohort = cohortOf(300, markers);
    const options = { target: "died", drop: ["years"], evaluate: false, jobs: 1, ...STUDIES[name] };
    const { onnx } = await train(cohort, options);
    const rows = cohort.slice(0, 14);
    const { patients } = await explain(onnx, rows, { jobs: 1 });

    const { metadata, run, close } = await openModel(onnx);
    const { table } = await readAllPatients(rows, metadata.schema);
    const predict = async (own) => risksAt(await run(own), own.rows, metadata.times?.indexOf(3) ?? 0);
    const { values } = await shap(predict, table, range(14), range(14));
    expect(patients.map(({ contributions }) => contributions)).toEqual(
      rows.map((_, row) => values.map((own) => expect.closeTo(own[row], 5))),
    );
    await close();
  },
);

test("other processes change no explanation and no risk", async () => {
  const cohort = cohortOf(2000, 12);
  const { onnx } = await train(cohort, {
    target: "died",
    drop: ["years"],
    evaluate: false,
    model: "random-forest",
  });
  const model = await loadModel(onnx);
  const many = Array(15).fill(cohort).flat();
  const resultsOf = async (jobs) => [
    await explain(onnx, cohort, { jobs, patients: 80, background: 20 }),
    await explain(onnx, cohort, { jobs, method: "sobol" }),
    (await model.predict(many, { jobs })).risks,
  ];
  expect(await resultsOf(2)).toEqual(await resultsOf(1));
  await model.close();
});
