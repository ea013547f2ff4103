import { evaluate, readCohort, train } from "@islet/recipes";
import { describe } from "vitest";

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
