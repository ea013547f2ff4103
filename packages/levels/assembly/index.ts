// SIMD kernels, in AssemblyScript.
export {
  combineColumns,
  dotColumns,
  GRAM_BLOCK,
  subtractWeighted,
  weightedGram,
} from "@islet/numeric/assembly/columns";
export { hessianDiagonal } from "@islet/numeric/assembly/curvature";
export { BLOCK, softmaxProduct, softmaxTerms } from "./softmax";
