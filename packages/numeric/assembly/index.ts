// SIMD kernels, in AssemblyScript. Matrices are float32, one column after another, and `rows` is a
// multiple of 4. Vectors are float64 unless stated.

export { factorise, inverseDiagonal } from "./cholesky";
export { combineColumns, dotColumns, GRAM_BLOCK, subtractWeighted, weightedGram } from "./columns";
export { hessianDiagonal, hessianProduct } from "./curvature";
export { expEach, logEach, riskEach } from "./each";
export {
  divideEach,
  efronLoss,
  expectedEvents,
  martingaleResiduals,
  relativeHazards,
  sumsAtRisk,
} from "./efron";
export { cos, exp, expm1, log, log1p, log2, log10, pow, sin } from "./elementary";
export { logisticTerms, squaredHingeTerms } from "./logistic";
export { LEAF_ROWS, openTree, placeRow, searchNeighbours } from "./neighbours";
export { concordantShare } from "./pairs";
export { roundingScale, widenBox } from "./rounding";
export { gatherDistinct, valueAt } from "./select";
export { dropMissing, orderDoubles, sortFloats } from "./sort";
export { addMoments, rescale, weightNotAbove, widenExtent } from "./statistics";
