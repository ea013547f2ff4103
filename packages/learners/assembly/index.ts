// SIMD kernels, in AssemblyScript. src/kernels.ts has their types.
export { combineColumns } from "../../core/assembly/columns";
export { gaussianSums } from "./distances";
export { boostingSums, growTree, setRules } from "./grow-tree";
export { openTable } from "./histograms";
export { sgdEpoch, squash } from "./linear";
export { openDual, solveDual } from "./smo";
