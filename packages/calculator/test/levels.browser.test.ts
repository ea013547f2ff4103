import { expect, test } from "vitest";
import { CHROMIUM } from "../../../test/browsers.ts";
import { patientsWith } from "../../../test/patients.ts";
import { calculators, modelOf, percent } from "./page.ts";

const open = calculators();

test.skipIf(!CHROMIUM)("each level's risk is shown by its name, under that of the chosen cut", async () => {
  const rows = patientsWith(({ normal }, { age }) => ({
    y: [60, 70].filter((cut) => age + normal(0, 10, 1) > cut).length,
  }));
  const labels = { y: { label: "Retinopathy", values: { 0: "none", 1: "<b>mild</b>", 2: "severe" } } };
  const model = await modelOf(rows, {
    ordered: [0, 1, 2],
    model: "ordinal",
    features: ["age", "bmi"],
    labels,
  });
  const patient = { age: 66, bmi: 28 };
  const { risk, levels } = await model.score(patient).finally(model.close);
  await open(model, async ({ enter, shows, showsRisk, result }) => {
    await enter(patient);
    await showsRisk(risk);
    for (const [at, name] of Object.values(labels.y.values).entries())
      await shows(`${name}: ${percent(levels[at].risk)}`);
    expect(await result()).toContain("Risk of Retinopathy (<b>mild</b> or higher)");
  });
});
