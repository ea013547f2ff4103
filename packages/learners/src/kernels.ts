import { loadKernels } from "@islet/core";

type Kernel<Result = void> = (...addressesAndSettings: number[]) => Result;

/** The functions of assembly/index.ts, where each is described. */
export interface Kernels {
  binValues: Kernel;
  boostingSums: Kernel;
  combineColumns: Kernel;
  dotWide: Kernel<number>;
  gaussianExponents: Kernel<number>;
  growTree: Kernel<number>;
  openDual: Kernel;
  openTable: Kernel;
  raise: Kernel;
  setRules: Kernel;
  sgdEpoch: Kernel<number>;
  solveDual: Kernel<number>;
  squash: Kernel;
  walkTree: Kernel;
}

export const withKernels = loadKernels<Kernels>(import.meta.resolve("#dist/kernels.wasm"));
