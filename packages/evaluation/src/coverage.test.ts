import { createContext, createDataset, numberColumn, predictRisks } from "@islet/core";
import { logistic } from "@islet/learners";
import { auc, createRandom, randomNormal, logistic as sigmoid } from "@islet/numeric";
import { expect, test } from "vitest";
import { crossValidate } from "./cross-validate.ts";

function cohort(rows, effect, seed) {
  const random = createRandom(seed);
  const columns = Array.from({ length: 8 }, (_, at) =>
    numberColumn(
      `x${at}`,
      new Float32Array(rows).map(() => randomNormal(random)),
    ),
  );
  const labels = columns[0].values.map((x, row) =>
    Number(random() < sigmoid(effect * (x + columns[1].values[row]) - 0.8)),
  );
  return createDataset({ rows, columns }, labels);
}

test.each([
  { rows: 1400, effect: 0.7, least: 0.92, most: 0.98 },
  { rows: 300, effect: 0.25, least: 0.9, most: 0.99 },
  { rows: 300, effect: 0, least: 0.9, most: 0.99 },
])(
  "with $rows rows and effect $effect, the interval covers the final model's true AUC",
  async ({ rows, effect, least, most }) => {
    const runs = 1000;
    const world = cohort(12_000, effect, -1);
    let covered = 0;
    for (let seed = 0; seed < runs; seed++) {
      const spec = logistic({ strength: 1 });
      const { metrics, fitted } = await crossValidate(
        spec,
        cohort(rows, effect, seed),
        { fitFinal: true },
        createContext({ seed }),
      );
      const truth = auc(world.labels, await predictRisks(fitted, world.table));
      covered += Number(metrics.auc.low <= truth && truth <= metrics.auc.high);
    }
    expect(covered / runs).toBeGreaterThanOrEqual(least);
    expect(covered / runs).toBeLessThanOrEqual(most);
  },
);
