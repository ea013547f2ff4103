import { createDataset } from "@islet/core";
import { withCuts } from "@islet/core/outcomes";
import { createRandom, meanOf, randomNormal, range, sumOf } from "@islet/numeric";
import { describe, expect, test } from "vitest";
import { scoreViews } from "../../score-views.ts";
import { ordinalConcordance, polytomousIndex } from "./discrimination.ts";
import { overallScores } from "./overall.ts";

const NAMES = ["a", "b", "c"];

/** Patients whose level is drawn from their risks. `coarse` rounds those, so that many tie. */
function drawn(seed, size, { ordered = false, coarse = false, weigh = () => 1 } = {}) {
  const random = createRandom(seed);
  const risks = Array.from(range(size), () => {
    const score = coarse ? Math.round(randomNormal(random)) : randomNormal(random);
    const odds = [1, 0.6 * Math.exp(0.7 * score), 0.3 * Math.exp(1.4 * score)];
    return odds.map((own) => own / sumOf(odds));
  });
  const level = Uint8Array.from(risks, ([a, b]) =>
    ((draw) => Number(draw > a) + Number(draw > a + b))(random()),
  );
  const levels = { names: NAMES, ordered, cut: 2 };
  const weights = Float64Array.from(range(size), weigh);
  const data = createDataset(
    { rows: size, columns: [] },
    level.map((own) => Number(own === 2)),
    { weights, outcome: { type: "levels", level, ...levels } },
  );
  const all = withCuts(levels, Float64Array.from(NAMES.flatMap((_, at) => risks.map((own) => own[at]))));
  const folds = [{ rows: range(size), risks: all }];
  const members = NAMES.map((_, at) => [...level.keys()].filter((row) => level[row] === at));
  const scores = () => overallScores(data, [folds], scoreViews(data, [folds]).at(-1));
  return { data, folds, risks, level, weights, members, scores };
}

describe.each([false, true])("with ties: %s", (coarse) => {
  const weigh = (row) => 1 + (row % 3);

  test("the PDI is the share of all sets of three in which a class's own patient is highest", () => {
    const { risks, weights, members, scores } = drawn(1, 45, { coarse, weigh });
    let [won, total] = [0, 0];
    for (const set of members[0].flatMap((a) => members[1].flatMap((b) => members[2].map((c) => [a, b, c]))))
      for (const own of [0, 1, 2]) {
        const top = set.filter((row) => set.every((other) => risks[row][own] >= risks[other][own]));
        const weight = weights[set[0]] * weights[set[1]] * weights[set[2]];
        won += top.includes(set[own]) ? weight / top.length : 0;
        total += weight;
      }
    expect(scores().pdi.value).toBeCloseTo(won / total, 9);
  });

  test("the ordinal C statistic is the mean of the pairs' AUCs", () => {
    const { risks, weights, members, scores } = drawn(2, 60, { coarse, weigh, ordered: true });
    const expected = risks.map(([, b, c]) => b + 2 * c);
    const areas = [
      [0, 1],
      [0, 2],
      [1, 2],
    ].map(([lower, upper]) => {
      const pairs = members[lower].flatMap((one) => members[upper].map((other) => [one, other]));
      const sizes = pairs.map(([one, other]) => weights[one] * weights[other]);
      return (
        sumOf(
          pairs.map(([one, other], at) => (sizes[at] * (1 + Math.sign(expected[other] - expected[one]))) / 2),
        ) / sumOf(sizes)
      );
    });
    expect(scores().ordinalC.value).toBeCloseTo(meanOf(areas), 9);
  });

  test.each([polytomousIndex, ordinalConcordance])(
    "a row's influence is the slope of %o in its weight",
    (measured) => {
      const at = (factor, row) => {
        const { data, folds } = drawn(3, 50, {
          coarse,
          weigh: (own) => weigh(own) * (own === row ? factor : 1),
        });
        return measured(data, folds);
      };
      for (const row of [0, 7, 20, 33])
        expect(at(1, row).influences[row]).toBeCloseTo(
          (at(1.001, row).value - at(0.999, row).value) / 0.002,
          6,
        );
    },
  );
});

test("the losses and the confusion table are their definitions", () => {
  const { risks, level, scores } = drawn(4, 80, { ordered: true });
  const { logLoss, brier, rankedProbability, accuracy, confusion } = scores();
  const mean = (loss) => meanOf(risks.map((own, row) => loss(own, level[row])));
  expect(logLoss.value).toBeCloseTo(
    mean((own, truth) => -Math.log(own[truth])),
    9,
  );
  expect(brier.value).toBeCloseTo(
    mean((own, truth) => sumOf(own.map((risk, at) => (risk - (at === truth)) ** 2))),
    9,
  );
  expect(rankedProbability.value).toBeCloseTo(
    mean(([a, , c], truth) => ((a - (truth === 0)) ** 2 + (c - (truth === 2)) ** 2) / 2),
    9,
  );
  expect(confusion[1][0]).toBe(
    risks.filter((own, row) => level[row] === 1 && own[0] === Math.max(...own)).length,
  );
  expect(accuracy.value).toBeCloseTo(sumOf(confusion.map((row, at) => row[at])) / 80, 9);
});

test.each([
  [false, ["pdi", "logLoss", "brier"]],
  [true, ["ordinalC", "rankedProbability"]],
])("intervals cover a large sample's figures, with grades: %s", (ordered, names) => {
  const truth = drawn(0, 20_000, { ordered }).scores();
  const runs = Array.from(range(Number(process.env.ISLET_RUNS ?? 60)), (seed) =>
    drawn(seed + 1, 150, { ordered }).scores(),
  );
  for (const name of names) {
    const covered = meanOf(
      runs.map(({ [name]: { low, high } }) => Number(low < truth[name].value && truth[name].value < high)),
    );
    if (process.env.ISLET_RUNS) console.log(name, covered);
    expect(covered).toBeGreaterThan(0.87);
  }
});
