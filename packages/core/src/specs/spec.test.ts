import { expect, test } from "vitest";
import { z } from "zod";
import { conformanceCohort } from "../conformance/cohort.ts";
import { InputError } from "../errors.ts";
import { fitAll } from "../executor/fit-all.ts";
import { fitLearner } from "../fitting/fit.ts";
import { pipeline } from "../fitting/pipeline.ts";
import { createPool } from "../pool.node.ts";
import { createContext } from "./context.ts";
import { defineLearner, defineSampler } from "./define.ts";
import { checkSpec } from "./spec.ts";

const fixed = defineLearner({
  kind: "fixed",
  summary: "One risk",
  options: z.object({ risk: z.number().max(1).default(0.3) }),
  seconds: () => 100,
  fit: ({ risk }) => risk,
  predict: (risk, { rows }) => new Float64Array(rows).fill(risk),
  toGraph: (_, { zeros }) => zeros,
});
const idle = defineSampler({
  kind: "idle",
  summary: "",
  options: z.object({}),
  addsRows: false,
  sample: (_, data) => data,
});

test("a spec is plain JSON with its defaults filled in, however deep", () => {
  const spec = checkSpec({ kind: "pipeline", steps: ["idle"], learner: { kind: "fixed" } }, "learner");
  expect(JSON.parse(JSON.stringify(spec))).toEqual({
    kind: "pipeline",
    steps: [{ kind: "idle" }],
    learner: { kind: "fixed", risk: 0.3 },
  });
  expect(pipeline([idle()], fixed())).toEqual(spec);
});

test.each([
  [{ kind: "fixed", rsk: 1 }, 'fixed has no option "rsk". Its options: risk.'],
  [{ kind: "fixed", risk: 2 }, 'fixed, option "risk"'],
  [{ kind: "fxed" }, /no learner "fxed". Choose from: fixed, /],
  [{ kind: "idle" }, 'no learner "idle"'],
  [{ kind: "pipeline", steps: [], learner: { kind: "fixed", risk: "a" } }, 'fixed, option "risk"'],
  [{ kind: "pipeline", steps: [] }, /learner/],
  [null, "is written as a name"],
])("%j is refused", (spec, message) => {
  expect(() => checkSpec(spec, "learner")).toThrow(InputError);
  expect(() => checkSpec(spec, "learner")).toThrow(message);
});

test("a learner that needs numbers names the column that is not, and the remedy", async () => {
  await expect(fitLearner(fixed(), conformanceCohort("numbers-with-gaps", 50, 1))).rejects.toThrow(
    /missing values in "first".*impute/,
  );
});

test("with no column left, a model gives the prevalence and says so", async () => {
  const data = conformanceCohort("numbers", 50, 1);
  const notices = [];
  const context = createContext({ onNotice: (notice) => notices.push(notice) });
  const fitted = await fitLearner(fixed(), { ...data, table: { rows: 50, columns: [] } }, context);
  expect(fitted.state.risks[0]).toBeCloseTo(data.labels.filter(Boolean).length / 50);
  expect(notices).toEqual([expect.stringContaining("prevalence")]);
});

test("a kind that names no module stays in this process, however slow", async () => {
  const executor = { ...createPool(2), run: () => Promise.reject(new Error("sent away")) };
  const task = { spec: fixed(), data: conformanceCohort("numbers", 50, 1), seed: 1 };
  const results = await fitAll([task, task], createContext({ executor }));
  expect(results.map(({ fitted }) => fitted.state)).toEqual([0.3, 0.3]);
});
