import { childSeed, createRandom, DEFAULT_SEED, randomBelow, randomNormal } from "@islet/numeric";
import type { SimulatedPatient } from "./simulate.ts";

export interface SimulatedResult {
  readonly id: number;
  readonly days: number;
  readonly test: string;
  readonly value: number;
}

/**
 * Results from two years before day 0 to a year after it, for simulated patients, who are numbered from 1. Those who get diabetes
 * drift upward in glucose and weight, and far more plainly after day 0.
 */
export function* simulateVisits(
  patients: Iterable<SimulatedPatient>,
  seed = DEFAULT_SEED,
): Generator<SimulatedResult> {
  const random = createRandom(childSeed(seed, "visits"));
  let id = 0;
  for (const { glucose, bmi, diabetes, status } of patients) {
    id++;
    const isIll = diabetes === 1 || status === "diabetes";
    const yearly = Number(isIll) + randomNormal(random);
    for (let days = -730 + randomBelow(random, 200); days <= 365; days += 40 + randomBelow(random, 200)) {
      const drift = (yearly * days) / 365 + (days > 0 && isIll ? 4 : 0);
      const fasting = Math.round(0.8 * glucose + 6 * drift + 4 * randomNormal(random));
      yield { id, days, test: "fasting glucose", value: fasting };
      if (random() >= 0.6) continue;
      const weight = 2.8 * bmi + 1.5 * drift + randomNormal(random);
      yield { id, days, test: "weight", value: Number(weight.toFixed(1)) };
    }
  }
}
