// The blend of `auto`, for several levels. Members' log risks are added, with weights that are fitted out of fold.

import { defineLearner, type FittedLearner, predictRisks, riskGraph } from "@islet/core";
import { type Levels, levelsOf, spansOf, withCuts, withCutsGraph } from "@islet/core/outcomes";
import { add, cast, constant, log, matmul, mul, softmax } from "@islet/core/tensor";
import { blendOptions, blendSeconds, fitBlendMembers } from "@islet/ensembles";
import { math, sumOf, take } from "@islet/numeric";
import { blendRow, levelWeightsOf } from "./blend-weights.ts";

interface Member {
  readonly name: string;
  readonly weight: number;
  /** Their risks are averaged. */
  readonly fits: readonly FittedLearner[];
}

interface LevelBlendState {
  readonly levels: Levels;
  readonly members: readonly Member[];
  /** Each level's share of the training rows. */
  readonly shares: readonly number[];
}

/** A forest can say 0, so so much of each level's share is added to a member's risk. */
const FLOOR = 0.01;

/** The log of each risk over its level's share, as [levels, rows]. The weights then leave the mean risks nearly alone. */
function scoresOf(risks: Float64Array, shares: readonly number[], rows: number): Float64Array {
  return risks
    .subarray(0, shares.length * rows)
    .map((risk, at) => math.log(risk / shares[Math.floor(at / rows)] + FLOOR));
}

export const levelBlend = defineLearner({
  kind: "level-blend",
  module: import.meta.url,
  summary: "Adds up members' log risks of each level, with weights of at least 0 that are fitted out of fold",
  options: blendOptions,
  takes: "anything",
  outcomes: ["levels"],
  seconds: blendSeconds,

  async fit(options, data, context): Promise<LevelBlendState> {
    const { names, ordered, cut, level } = levelsOf(data);
    // Half a row keeps a level that is absent from a share of 0.
    const totals = names.map(() => sumOf(data.weights) / level.length / 2);
    for (let row = 0; row < level.length; row++) totals[level[row]] += data.weights[row];
    const shares = totals.map((total) => total / sumOf(totals));
    const { scored, results } = await fitBlendMembers(options, data, context);
    const weights = levelWeightsOf(
      results.map(({ risks }) => scoresOf(risks, shares, scored.length)),
      shares,
      { level: take(level, scored), weights: take(data.weights, scored) },
      options.shrinkage,
    );
    const members = options.members.map(({ name }, at) => ({
      name,
      weight: weights[at],
      fits: results[at].fits,
    }));
    return { levels: { names, ordered, cut }, shares, members: members.filter(({ weight }) => weight > 0) };
  },

  children: ({ members }) => members.flatMap(({ fits }) => fits),
  describe: ({ members }) => ({ blend: members.map(({ name, weight }) => ({ name, weight })) }),

  async predict({ levels, members, shares }, table) {
    const { rows } = table;
    const scores: Float64Array[] = [];
    for (const { fits } of members) {
      const mean = new Float64Array(shares.length * rows);
      for (const fitted of fits) {
        const risks = await predictRisks(fitted, table);
        for (let at = 0; at < mean.length; at++) mean[at] += risks[at] / fits.length;
      }
      scores.push(scoresOf(mean, shares, rows));
    }
    const weights = members.map(({ weight }) => weight);
    const [all, ofRow] = [new Float64Array(shares.length * rows), new Float64Array(shares.length)];
    for (let row = 0; row < rows; row++) {
      blendRow(scores, weights, shares, row, rows, ofRow);
      for (let level = 0; level < shares.length; level++) all[level * rows + row] = ofRow[level];
    }
    return withCuts(levels, all);
  },

  toGraph({ levels, members, shares }, table) {
    const spans = spansOf(levels);
    const terms = members.map(({ fits, weight }) => {
      // Drops the cuts, and divides by the shares and the number of fits.
      const scales = spans.flatMap((_, position) =>
        shares.map((share, level) => Number(level === position) / share / fits.length),
      );
      const total = fits.map((fitted) => riskGraph(fitted, table, "float64")).reduce(add);
      return mul(
        log(add(matmul(total, constant(scales, [spans.length, shares.length], "float64")), FLOOR)),
        weight,
      );
    });
    const start = add(
      cast(table.zeros, "float64"),
      constant(shares.map(math.log), [1, shares.length], "float64"),
    );
    return withCutsGraph(levels, softmax(terms.reduce(add, start)));
  },
});
