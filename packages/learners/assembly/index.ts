// SIMD kernels, in AssemblyScript. src/kernels.ts has their types.
export { combineColumns } from "../../core/assembly/columns";
export { binValues } from "./bin-values";
export { dotWide, gaussianExponents, raise } from "./distances";
export { boostingSums, growTree, setRules } from "./grow-tree";
export { openTable } from "./histograms";
export { sgdEpoch, squash } from "./linear";
export { openDual, solveDual } from "./smo";
export { walkTree } from "./walk-tree";
