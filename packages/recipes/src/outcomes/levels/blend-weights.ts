import { bestWeights, penaltyAt, type Quadratic } from "@islet/ensembles";
import { math } from "@islet/numeric";

/** Writes one row's blended risks to `risks`. `scores` is [members][levels, rows]. */
export function blendRow(
  scores: readonly Float64Array[],
  weights: readonly number[],
  shares: readonly number[],
  row: number,
  rows: number,
  risks: Float64Array,
): void {
  let total = 0;
  for (let level = 0; level < shares.length; level++) {
    let score = 0;
    for (let at = 0; at < weights.length; at++) score += weights[at] * scores[at][level * rows + row];
    risks[level] = shares[level] * math.exp(score);
    total += risks[level];
  }
  for (let level = 0; level < shares.length; level++) risks[level] /= total;
}

/** The weights of at least 0 that minimise the summed log loss, with a penalty on unequal ones. */
export function levelWeightsOf(
  scores: readonly Float64Array[],
  shares: readonly number[],
  observed: { level: Uint8Array; weights: Float64Array },
  shrinkage: number,
): number[] {
  const rows = observed.level.length;
  const [risks, means] = [new Float64Array(shares.length), new Float64Array(scores.length)];
  return bestWeights(scores.length, (point): Quadratic => {
    let { loss, slopes, curvatures } = penaltyAt(point, shrinkage);
    for (let row = 0; row < rows; row++) {
      const [own, weight] = [observed.level[row], observed.weights[row]];
      blendRow(scores, point, shares, row, rows, risks);
      loss -= weight * math.log(risks[own]);
      for (let i = 0; i < point.length; i++) {
        means[i] = 0;
        for (let level = 0; level < risks.length; level++)
          means[i] += risks[level] * scores[i][level * rows + row];
        slopes[i] += weight * (means[i] - scores[i][own * rows + row]);
        for (let j = 0; j <= i; j++) {
          let product = -means[i] * means[j];
          for (let level = 0; level < risks.length; level++)
            product += risks[level] * scores[i][level * rows + row] * scores[j][level * rows + row];
          curvatures[i][j] += weight * product;
          curvatures[j][i] = curvatures[i][j];
        }
      }
    }
    return { loss, slopes, curvatures };
  });
}
