// Pate and others (2023): Riley's three criteria, for multinomial regression.

import { countedSum, type Dataset } from "@islet/core";
import { levelsOf } from "@islet/core/outcomes";
import { chiSquaredTail, coxSnell, developmentSize, type SampleSize } from "@islet/evaluation";
import { dot, math, sumOf } from "@islet/numeric";
import type { ModelResult } from "../../results/models.ts";

const entropyOf = (shares: readonly number[]): number =>
  -sumOf(shares.map((share) => share && share * math.log(share)));
const rSquaredOf = (gain: number): number => -math.expm1(-2 * gain);

/** The chi-squared, on one degree of freedom, that has this tail. */
function chiSquaredAt(tail: number): number {
  let value = 0;
  for (let step = 16; step > 1e-9; step /= 2) if (chiSquaredTail(value + step, 1) > tail) value += step;
  return value;
}

/** `parameters` are one class's. Every pair of classes is taken to have the whole model's Nagelkerke R². */
export function multinomialSampleSize(
  data: Dataset,
  parameters: number,
  models: readonly ModelResult[],
): SampleSize {
  const { names, level } = levelsOf(data);
  const members = names.map((_, at) => level.map((own) => Number(own === at)));
  // It is the patients that were seen that count, whatever they weigh.
  const shares = members.map((own) => countedSum(data, own) / countedSum(data));
  const entropy = entropyOf(members.map((own) => dot(own, data.weights) / sumOf(data.weights)));
  const loss = Math.min(entropy, ...models.flatMap(({ overall }) => overall?.logLoss.value ?? []));
  const measured = rSquaredOf(entropy - loss) / rSquaredOf(entropy);
  // As for a yes or no, an R² that is not worth the name counts as none, and 15% is assumed.
  const nagelkerke = measured > 0.01 ? measured : 0.15;
  const sizeFor = (count: number, most: number): SampleSize =>
    developmentSize(count, { share: 0, most, forMeanRisk: 0 }, nagelkerke * most);

  const ofPairs = shares.flatMap((one, at) =>
    shares
      .slice(0, at)
      .map((other) => sizeFor(parameters, coxSnell(one / (one + other), 0)).criteria[0] / (one + other)),
  );
  const whole = sizeFor(parameters * (names.length - 1), rSquaredOf(entropyOf(shares)));
  const forRisks = shares.map(
    (share) => (chiSquaredAt(0.05 / names.length) * share * (1 - share)) / 0.05 ** 2,
  );
  const greatest = (sizes: number[]): number => Math.ceil(Math.max(0, ...sizes.filter(Number.isFinite)));
  const criteria = [greatest(ofPairs), whole.criteria[1], greatest(forRisks)] as const;
  return { minimum: greatest([...criteria]), parameters, rSquared: whole.rSquared, criteria };
}
