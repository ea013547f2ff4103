import { loadModel, train, update, validate } from "@islet/recipes";
import { expect, test } from "vitest";
import { followedPatients, patientsWith } from "../../../test/patients.ts";

const rows = patientsWith();
const { onnx } = await train(rows, { target: "y", model: "logistic", evaluate: false, jobs: 1 });
const recoded = rows.map(({ y, ...row }) => ({ ...row, result: y ? "stroke" : "well" }));
const metricsOf = async (...given) => (await validate(...given)).models[0].metrics;

test("another name and coding of the outcome is asked about, and then gives the same figures", async () => {
  const choiceOf = async (options, label) =>
    (await validate(onnx, recoded, options).catch((error) => error)).questions[0].answers.find(
      ({ text }) => text === label,
    ).change;
  const named = await choiceOf({}, "result");
  const options = { ...named, ...(await choiceOf(named, "stroke is the outcome")) };
  expect(await metricsOf(onnx, recoded, options)).toEqual(await metricsOf(onnx, rows));
  const updated = await loadModel((await update(onnx, recoded, { ...options, jobs: 1 })).onnx);
  expect(updated.metadata.outcome).toMatchObject({
    name: "result",
    positive: ["stroke"],
    negative: ["well"],
  });
});

test("so does another name for the follow-up, with other codes for its end", async () => {
  const { rows: followed, options } = followedPatients(400);
  const cox = (await train(followed, { ...options, model: "cox", evaluate: false, jobs: 1 })).onnx;
  const own = followed.map(({ years, status, ...row }) => ({
    ...row,
    years_followed: years,
    end: ["censored", "ill", "died"].indexOf(status),
  }));
  expect(
    await metricsOf(cox, own, { target: "end", positive: 1, competing: 2, followUp: "years_followed" }),
  ).toEqual(await metricsOf(cox, followed));
});
