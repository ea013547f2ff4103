// SIMD kernels, in AssemblyScript.
export { combineColumns } from "@islet/numeric/assembly/columns";
export { binValues } from "./bin-values";
export { dotWide, gaussianExponents, raise } from "./gaussians";
export { boostingSums, growTree, setRules } from "./grow-tree";
export { BUNDLE_BYTES, openTable } from "./histograms";
export { sgdEpoch, squash } from "./linear";
export { openDual, solveDual } from "./smo";
export { RECORD_BYTES, setSearch } from "./split-search";
export { NODE_WORDS, walkTree } from "./walk-tree";
