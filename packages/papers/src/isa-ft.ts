import { type FittedLearner, predictRisks } from "@islet/core";
import { crossValidate } from "@islet/evaluation";
import { shap } from "@islet/explain";
import { verdictsIn } from "@islet/feature-selection";
import { createRandom, meanOf, range, sampleOf } from "@islet/numeric";
import { type PaperTable, simulatedTable } from "./datasets.ts";
import { type Bench, crossValidation, type Paper, rowsOf, specOf, THRESHOLD } from "./paper.ts";

async function study({ name: dataset, data }: PaperTable, bench: Bench): Promise<void> {
  const context = bench.context(`${dataset}, isa-ft`);
  const plan = crossValidation(bench, bench.full ? 10 : 3).plan(data);
  const { metrics, fitted } = await crossValidate(
    specOf("isa-ft"),
    data,
    { plan, threshold: THRESHOLD, fitFinal: true },
    context,
  );
  const confirmed =
    verdictsIn(fitted)
      ?.filter(({ selected }) => selected)
      .map(({ name }) => name) ?? [];
  bench.rows.push(
    {
      dataset,
      model: "boruta",
      metric: "selected",
      published: dataset === "india" ? 18 : null,
      replicated: null,
      leakFree: confirmed.length,
    },
    ...rowsOf(["accuracy", "auc"], { dataset, model: "isa-ft", leakFree: metrics }),
  );
  if (confirmed.length === 0) {
    bench.notes.push(
      `On ${dataset}, Boruta confirms no column, so the model gives the prevalence and SHAP has nothing to rank.`,
    );
    return;
  }
  const rows = sampleOf(range(data.table.rows), 30, createRandom(context.seed));
  const { values } = await shap(
    (table) => predictRisks(fitted as FittedLearner, table),
    data.table,
    rows,
    rows,
    { exactUpTo: 0 },
  );
  const ranked = data.table.columns
    .map(({ name }, at) => ({ name, value: meanOf(values[at].map(Math.abs)) }))
    .sort((a, b) => b.value - a.value);
  for (const { name, value } of ranked.filter((column) => confirmed.includes(column.name))) {
    bench.rows.push({
      dataset,
      model: `SHAP of ${name}`,
      metric: "meanAbsolute",
      published: null,
      replicated: null,
      leakFree: value,
    });
  }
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
