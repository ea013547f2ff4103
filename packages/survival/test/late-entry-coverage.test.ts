// How often 95% intervals cover the truth. ISLET_STUDIES=2000 measures that closely, and prints it.
import { auc, meanOf } from "@islet/numeric";
import { expect, test } from "vitest";
import { latePatients } from "../../../test/patients.ts";
import { train } from "../../../test/training.ts";

const STUDIES = Number(process.env.ISLET_STUDIES ?? 100);
/** 92% to 98%, or what chance allows in few studies. */
const MARGIN = Math.max(0.03, 2.6 * Math.sqrt((0.95 * 0.05) / STUDIES));

test.each(["a fifth from the start", "none from the start", "age as the time scale"])(
  "intervals cover the coefficients, the observed risk and the AUC: %s",
  async (design) => {
    const { anyone, truth, options } = latePatients(0, design);
    const population = Array.from({ length: 200_000 }, () => anyone());
    const risks = Float64Array.from(population, (patient) => truth(patient));
    // Each patient is a case by their risk, and a control by the rest.
    const area = auc(
      Uint8Array.from([...risks.map(() => 1), ...risks.map(() => 0)]),
      Float64Array.from([...risks, ...risks]),
      Float64Array.from([...risks, ...risks.map((risk) => 1 - risk)]),
    );
    const byOrigin = new Map([[options.riskFrom ?? 0, meanOf(risks)]]);
    const covered = { marker: 0, smoker: 0, observed: 0, auc: 0, proportional: 0, unlinked: 0 };
    for (let study = 0; study < STUDIES; study++) {
      const { rows } = latePatients(600, design, 100 + study);
      const { evaluation } = await train(rows, {
        ...options,
        features: ["marker", "smoker"],
        model: "cox",
        set: { penalty: "none" },
        folds: 5,
        jobs: 1,
      });
      const [{ equation, metrics, concordance }] = evaluation.models;
      const origin = evaluation.followUp.lateEntry.origin;
      if (!byOrigin.has(origin))
        byOrigin.set(origin, meanOf(population.map((patient) => truth(patient, origin))));
      const observed = byOrigin.get(origin);
      for (const [name, { low, high }, value] of [
        ["marker", equation.terms[0].coefficient, 0.7],
        ["smoker", equation.terms[1].coefficient, 0.5],
        ["observed", metrics.observed, observed],
        ["auc", metrics.auc, area],
        ["proportional", { low: 0, high: equation.cox.proportional.p }, 0.05],
        ["unlinked", concordance.entry, 0.5],
      ])
        covered[name] += Number(low <= value && value <= high) / STUDIES;
    }
    if (process.env.ISLET_STUDIES) console.log(design, covered);
    for (const share of Object.values(covered)) expect(Math.abs(share - 0.95)).toBeLessThan(MARGIN);
  },
  STUDIES * 2000,
);
