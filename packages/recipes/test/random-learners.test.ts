import { createContext, createDataset, fitAll, pipeline } from "@islet/core";
import { splitsFromFolds } from "@islet/core/resampling";
import { auc, momentsOf, take } from "@islet/numeric";
import { impute, oneHot, readCohort, standardize } from "@islet/recipes";
import { expect } from "vitest";
import { realTable, realTest, TABLES } from "../../../test/real-tables.ts";
import cases from "../fixtures/random-learners.json";

const SEEDS = 10;

realTest.each(cases)(
  "$spec.kind on $table is within 0.01 AUC, or two standard errors, of scikit-learn",
  async (peer) => {
    const cohort = await readCohort(realTable(peer.table), TABLES[peer.table]);
    const data = createDataset(cohort.data.table, cohort.data.labels);
    const [, , split] = splitsFromFolds(data.groups.map((row) => row % 3));
    const spec = pipeline([oneHot(), impute({ indicators: false }), standardize()], peer.spec);
    const results = await fitAll(
      Array.from({ length: SEEDS }, (_, seed) => ({ spec, data, seed, ...split })),
      createContext(),
    );
    const areas = Float32Array.from(results, ({ risks }) => auc(take(data.labels, split.test), risks));
    const { mean, variance } = momentsOf(areas, new Float64Array(SEEDS).fill(1));
    expect(mean).toBeGreaterThan(
      peer.mean - Math.max(0.01, 2 * Math.sqrt((variance + peer.variance) / SEEDS)),
    );
  },
);
