import { loadKernels } from "@islet/core";

type Kernel<Result = void> = (...addressesAndSettings: number[]) => Result;

/** The functions of assembly/index.ts, where each is described. */
export interface Kernels {
  boostingSums: Kernel;
  combineColumns: Kernel;
  gaussianSums: Kernel;
  growTree: Kernel<number>;
  openDual: Kernel;
  openTable: Kernel;
  setRules: Kernel;
  sgdEpoch: Kernel<number>;
  solveDual: Kernel<number>;
  squash: Kernel;
}

export const withKernels = loadKernels<Kernels>(new URL("../dist/kernels.wasm", import.meta.url));
