// SIMD kernels, in AssemblyScript. Matrices are float32, one column after another, and `rows` is a
// multiple of 4. Vectors are float64 unless stated.
export { combineColumns, dotColumns, subtractWeighted, weightedGram } from "./columns";
export { logisticTerms, squaredHingeTerms } from "./logistic";
export { openTree, searchNeighbours } from "./neighbours";
