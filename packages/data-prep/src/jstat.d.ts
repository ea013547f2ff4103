// The part of jStat that the simulator uses. The package has no types.
declare module "jstat" {
  interface Distribution {
    cdf(x: number, a: number, b: number): number;
    inv(share: number, a: number, b: number): number;
  }
  const jStat: Record<"normal" | "lognormal" | "gamma" | "beta", Distribution> & {
    cholesky(matrix: number[][]): number[][];
  };
  export default jStat;
}
