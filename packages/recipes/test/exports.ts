// Tables shaped like real exports, each made twice: with its own column names, and with names that say nothing.
import { createRandom, logistic, randomBelow, randomNormal } from "@islet/core";
import { evaluate, readCohort, train } from "@islet/recipes";
import { describe } from "vitest";

export function dice(seed) {
  const random = createRandom(seed);
  return {
    random,
    below: (limit) => randomBelow(random, limit),
    pick: (...values) => values[randomBelow(random, values.length)],
    normal: (mean, sd, digits = 0) => Number((mean + sd * randomNormal(random)).toFixed(digits)),
    outcome: (logOdds) => Number(random() < logistic(logOdds)),
  };
}

/** Patients whose risk rises with age. `more` adds or replaces columns. */
export function patientsWith(more = () => ({}), count = 400) {
  const roll = dice(1);
  return Array.from({ length: count }, (_, row) => {
    const age = Math.min(95, Math.max(20, roll.normal(60, 14)));
    const patient = {
      age,
      sbp: roll.normal(130, 18),
      bmi: roll.normal(27, 4, 1),
      y: roll.outcome((age - 65) / 12),
    };
    return { ...patient, ...more(roll, patient, row) };
  });
}

/** Several rows for each patient, who keeps their age, height and outcome. The outcome is a coin toss. */
export function visitsWith(more, { patients = 150, most = 4 } = {}) {
  const roll = dice(2);
  let row = 0;
  return Array.from({ length: patients }, (_, patient) => {
    const own = { age: 20 + roll.below(65), height: roll.normal(170, 9, 1), y: roll.below(2) };
    return Array.from({ length: 1 + roll.below(most) }, (_visit, visit) => ({
      ...more({ ...roll, patient, visit, row: row++ }),
      ...own,
      pulse: roll.normal(80, 12),
    }));
  }).flat();
}

export function shuffled(rows) {
  const { random } = dice(3);
  return rows
    .map((row) => [random(), row])
    .sort(([a], [b]) => a - b)
    .map(([, row]) => row);
}

/** Runs the tests twice. `named` gives a column's name in that run, and the other helpers take the real names. */
export function underAnyNames(tests) {
  const cipher = (name) => `q${Buffer.from(name).toString("hex")}`;
  describe.each([
    ["with telling names", String],
    ["with meaningless names", cipher],
  ])("%s", (_title, named) => {
    const renamed = (rows) =>
      rows.map((row) => Object.fromEntries(Object.entries(row).map(([name, cell]) => [named(name), cell])));
    const target = named("y");
    tests({
      named,
      renamed,
      read: (rows, options) => readCohort(renamed(rows), { target, ...options }),
      fit: (rows, options) =>
        train(renamed(rows), { target, model: "logistic", evaluate: false, ...options }),
      async aucOf(rows, model = "logistic", options = {}) {
        const { evaluation } = await evaluate(renamed(rows), {
          target,
          models: [model],
          jobs: 1,
          ...options,
        });
        return evaluation.models[0].metrics.auc.value;
      },
      predictorsOf: ({ fields }) =>
        fields.map(({ name }) => (named === String ? name : Buffer.from(name.slice(1), "hex").toString())),
    });
  });
}
