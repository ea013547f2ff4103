import { math, range } from "@islet/numeric";
import type { EventOutcome } from "./outcome.ts";

/** The most steps of an incidence curve. */
const CURVE_STEPS = 10;

/** The times at which a model gives risks: the horizons, and round steps from the origin up to the last. */
export function timesFor({ horizons, origin = 0 }: Pick<EventOutcome, "horizons" | "origin">): number[] {
  const span = horizons[horizons.length - 1] - origin;
  const power = math.pow(10, Math.floor(math.log10(span / CURVE_STEPS)));
  const step = power * ([1, 2, 2.5, 5].find((factor) => factor * power * CURVE_STEPS >= span) ?? 10);
  const even = Array.from(range(Math.floor(span / step)), (at) =>
    Number((origin + (at + 1) * step).toPrecision(6)),
  );
  const apart = even.filter((time) => horizons.every((horizon) => Math.abs(horizon - time) > step / 4));
  return [...horizons, ...apart].sort((a, b) => a - b);
}

/** [from, to]: the weights that turn risks at some times into those at others, along straight lines from a risk of 0 at the origin. */
export function interpolation(from: readonly number[], to: readonly number[], origin = 0): number[][] {
  return from.map((time, at) => {
    const [before, after] = [from[at - 1] ?? origin, from[at + 1] ?? Infinity];
    const rising = (wanted: number): number => (wanted - before) / (time - before);
    const falling = (wanted: number): number => 1 - (wanted - time) / (after - time);
    return to.map((wanted) => Math.max(0, wanted <= time ? rising(wanted) : falling(wanted)));
  });
}
