// The part of jStat that this package uses. It has no types of its own.
declare module "jstat" {
  const jStat: {
    chisquare: { cdf(x: number, freedom: number): number };
    /** The regularised incomplete beta function. */
    ibeta(x: number, a: number, b: number): number;
    normal: { inv(share: number, mean: number, deviation: number): number };
    studentt: { cdf(x: number, freedom: number): number; inv(share: number, freedom: number): number };
  };
  export default jStat;
}
