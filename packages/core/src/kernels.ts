import { loadKernels } from "./workspace.ts";

type LossTerms = (
  scores: number,
  labels: number,
  weights: number,
  rows: number,
  residuals: number,
  curvatures: number,
) => number;

/** The functions of assembly/index.ts, which describes each. Arrays are passed by `byteOffset`. */
export interface Kernels {
  combineColumns(x: number, rows: number, columns: number, coefficients: number, out: number): void;
  dotColumns(x: number, rows: number, columns: number, vector: number, out: number): void;
  weightedGram(x: number, rows: number, columns: number, weights: number, scratch: number, out: number): void;
  logisticTerms: LossTerms;
  squaredHingeTerms: LossTerms;
  roundingScale(rows: number, count: number, width: number): number;
  widenBox(box: number, row: number, bytes: number): void;
  openTree(...arraysWidthAndScale: number[]): void;
  placeRow(row: number, slot: number, box: number): void;
  searchNeighbours(exactQuery: number, offset: number, count: number, distances: number, rows: number): void;
  factorise(matrix: number, size: number, width: number): number;
  hessianDiagonal(x: number, rows: number, columns: number, curvatures: number, out: number): void;
  hessianProduct(
    x: number,
    rows: number,
    columns: number,
    curvatures: number,
    vector: number,
    scratch: number,
    out: number,
  ): void;
  weightNotAbove(values: number, weights: number, rows: number, edge: number): number;
  addMoments(values: number, weights: number, rows: number, origin: number, sums: number): void;
  widenExtent(values: number, rows: number, ends: number): number;
  rescale(values: number, rows: number, centre: number, spread: number): void;
  valueAt(values: number, rows: number, position: number, least: number, greatest: number): number;
  gatherDistinct(values: number, rows: number, seen: number, count: number, most: number): number;
  dropGaps(values: number, count: number): number;
  sortFloats(values: number, spare: number, count: number): number;
  orderDoubles(values: number, spare: number, order: number, spareOrder: number, count: number): number;
  subtractWeighted(x: number, weights: number, rows: number, scale: number, out: number): void;
}

/** Rows in one block of `weightedGram`, whose scratch holds that many for each column. */
export const GRAM_BLOCK = 256;

export const withKernels = loadKernels<Kernels>(import.meta.resolve("#dist/kernels.wasm"));
