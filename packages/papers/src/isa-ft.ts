import { predictRisks } from "@islet/core";
import { crossValidate } from "@islet/evaluation";
import { shap } from "@islet/explain";
import { selectedNames, verdictsIn } from "@islet/feature-selection";
import { createRandom, meanOf, range, sampleOf } from "@islet/numeric";
import { type PaperTable, simulatedTable } from "./datasets.ts";
import { type Bench, compare, crossValidation, type Paper, specOf, THRESHOLD } from "./paper.ts";

async function study({ name: dataset, data }: PaperTable, bench: Bench): Promise<void> {
  const context = bench.context(`${dataset}, isa-ft`);
  const plan = crossValidation(bench, bench.full ? 10 : 3).plan(data);
  const options = { plan, threshold: THRESHOLD, fitFinal: true };
  const { metrics, fitted } = await crossValidate(specOf("isa-ft"), data, options, context);
  const confirmed = selectedNames(verdictsIn(fitted));
  const addRow = (model: string, metric: string, published: number | null, leakFree: number): number =>
    bench.rows.push({ dataset, model, metric, published, replicated: null, leakFree });
  addRow("boruta", "selected", dataset === "india" ? 18 : null, confirmed.length);
  compare(bench, ["accuracy", "auc"], { dataset, model: "isa-ft", leakFree: metrics });
  if (!fitted || confirmed.length === 0) {
    bench.notes.push(
      `On ${dataset}, Boruta confirms no column, so the model gives the prevalence and SHAP has nothing to rank.`,
    );
    return;
  }
  const rows = sampleOf(range(data.table.rows), 30, createRandom(context.seed));
  const { values } = await shap((table) => predictRisks(fitted, table), data.table, rows, rows, {
    exactUpTo: 0,
  });
  const ranked = data.table.columns
    .map(({ name }, at) => ({ name, value: meanOf(values[at].map(Math.abs)) }))
    .sort((a, b) => b.value - a.value);
  for (const { name, value } of ranked)
    if (confirmed.includes(name)) addRow(`SHAP of ${name}`, "meanAbsolute", null, value);
}

export const isaFtPaper: Paper = {
  title:
    "Modelling of IoT Signal Analytics and Feature-Aware Transformer Architecture for Early Diabetes Prediction in Smart Healthcare",
  datasets: ["india"],
  async run(tables, bench) {
    // The simulated cohort shows the pipeline at work where there is signal.
    for (const table of [...tables, await simulatedTable(1000)]) await study(table, bench);
    bench.notes.push("The paper's text gives no scores.");
  },
};
