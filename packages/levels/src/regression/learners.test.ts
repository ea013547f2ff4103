import { fitLearner, numberColumn, numbersOf, predictRisks } from "@islet/core";
import { conformanceCohort } from "@islet/core/conformance";
import { formOf, rawForm } from "@islet/core/fitting";
import { createRandom, logOdds, randomNormal, sumOf } from "@islet/numeric";
import { describe, expect, test } from "vitest";
import { multinomial, ordinal } from "./learners.ts";

const NAMES = ["a", "b", "c", "d"];

/** `levelOf` gets the first column's value, and that with noise. */
function patients(rows, width, levelOf) {
  const random = createRandom(3);
  const columns = Array.from({ length: width }, (_, at) =>
    numberColumn(
      `x${at}`,
      Array.from({ length: rows }, () => randomNormal(random)),
    ),
  );
  const level = Uint8Array.from(columns[0].values, (value) => levelOf(value, 2 * value + logOdds(random())));
  return {
    ...conformanceCohort("numbers", rows, 1),
    table: { rows, columns },
    labels: level.map((own) => Number(own > 1)),
    outcome: { type: "levels", names: NAMES, ordered: true, cut: 2, level },
  };
}
const graded = (score) => [-1, 0, 1].filter((cut) => score > cut).length;

async function soundRisks(spec, data) {
  const { rows } = data.table;
  const all = await predictRisks(await fitLearner(spec, data), data.table);
  const risks = NAMES.map((_, at) => all.subarray(at * rows, (at + 1) * rows));
  expect(all.every((risk) => risk >= 0 && risk <= 1)).toBe(true);
  expect(risks[0].every((_, row) => Math.abs(sumOf(risks.map((own) => own[row])) - 1) < 1e-9)).toBe(true);
  return risks;
}

describe.each([
  ["ordinal", ordinal],
  ["multinomial", multinomial],
])("%s", (name, learner) => {
  test.each([0, 1, 2, 3])("gives a small risk to level %i, which training lacks", async (absent) => {
    const data = patients(200, 2, (_, score) =>
      graded(score) === absent ? (absent + 1) % 4 : graded(score),
    );
    const risks = (await soundRisks(learner(), data))[absent];
    expect(Math.min(...risks)).toBeGreaterThan(0);
    expect(sumOf(risks) / 200).toBeLessThan(0.02);
  });

  test.each(["ridge", "lasso", "none"])(
    "stays finite where the levels are separated, with penalty %s",
    async (penalty) => {
      const risks = await soundRisks(learner({ penalty }), patients(120, 2, graded));
      expect(Math.max(...risks[3])).toBeGreaterThan(0.9);
    },
  );

  // The wide table is solved with no Hessian.
  test.each([
    ["ridge", 4],
    ["ridge", 160],
    ["lasso", 4],
    ["lasso", 160],
  ])("reaches the optimum of a %s on %i columns", async (penalty, width) => {
    const [rows, strength] = [120, 4];
    const data = patients(rows, width, (_, score) => graded(score));
    const spec = learner({ penalty, strength });
    const risks = await soundRisks(spec, data);
    const { sums } = formOf(await fitLearner(spec, data), rawForm(data.table)).joint;
    const { level } = data.outcome;
    const share = (row, isAmong) => sumOf(risks.map((own, at) => (isAmong(at) ? own[row] : 0)));
    // The log likelihood's slope by each row's sum: the common one, or the second level's.
    const slopes = Array.from(level, (own, row) =>
      name === "ordinal"
        ? share(row, (at) => at < own) - share(row, (at) => at > own)
        : Number(own === 1) - risks[1][row],
    );
    const pulls = numbersOf(data.table).map((values) =>
      sumOf(slopes.map((slope, row) => slope * values[row])),
    );
    if (penalty === "lasso") expect(Math.max(...pulls.map(Math.abs))).toBeLessThan(1.01 * strength);
    for (const [at, pull] of pulls.entries()) {
      const own = sums.map(({ coefficients }) => coefficients[at]);
      // A ridge centres the levels' coefficients on 0.
      const coefficient = name === "ordinal" ? own[0] : own[0] - sumOf(own) / 4;
      if (penalty === "ridge") expect(pull).toBeCloseTo(strength * coefficient, 1);
      else if (name === "ordinal" && coefficient !== 0)
        expect(pull).toBeCloseTo(strength * Math.sign(coefficient), 1);
    }
  });

  test("leaves unpenalised a column that is always kept", async () => {
    const data = { ...patients(200, 3, (_, score) => graded(score)), always: ["x0"] };
    const { sums } = formOf(
      await fitLearner(learner({ penalty: "lasso", strength: 1e3 }), data),
      rawForm(data.table),
    ).joint;
    expect(Array.from(sums[2].coefficients, (value) => Math.abs(value) > 1)).toEqual([true, false, false]);
  });
});
