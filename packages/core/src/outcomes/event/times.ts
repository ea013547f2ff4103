import { math, range } from "@islet/numeric";

/** The most steps of an incidence curve. */
const CURVE_STEPS = 10;

/** The times at which a model gives risks: the horizons, and round steps up to the last. They owe nothing to the data. */
export function timesFor(horizons: readonly number[]): number[] {
  const last = horizons[horizons.length - 1];
  const power = math.pow(10, Math.floor(math.log10(last / CURVE_STEPS)));
  const step = power * ([1, 2, 2.5, 5].find((factor) => factor * power * CURVE_STEPS >= last) ?? 10);
  const even = Array.from(range(Math.floor(last / step)), (at) => Number(((at + 1) * step).toPrecision(6)));
  const apart = even.filter((time) => horizons.every((horizon) => Math.abs(horizon - time) > step / 4));
  return [...horizons, ...apart].sort((a, b) => a - b);
}

/** [from, to]: the weights that turn risks at some times into those at others, along straight lines from a risk of 0 at the start. */
export function interpolation(from: readonly number[], to: readonly number[]): number[][] {
  return from.map((time, at) => {
    const [before, after] = [from[at - 1] ?? 0, from[at + 1] ?? Infinity];
    const rising = (wanted: number): number => (wanted - before) / (time - before);
    const falling = (wanted: number): number => 1 - (wanted - time) / (after - time);
    return to.map((wanted) => Math.max(0, wanted <= time ? rising(wanted) : falling(wanted)));
  });
}
