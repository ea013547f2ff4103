import { math } from "./elementary.ts";

/** The roundest number above `low`, up to `high`: 50 sooner than 55, and that sooner than 52. It is `high` if they are equal. */
export function roundestBetween(low: number, high: number): number {
  const top = Math.ceil(math.log10(Math.max(Math.abs(low), Math.abs(high)))) || 0;
  for (let power = top; low < high && power > top - 7; power--) {
    for (const step of [math.pow(10, power), math.pow(10, power) / 2]) {
      const multiple = Math.floor(high / step + 1e-6) * step;
      // Making text is slow, and it cannot lift this above `low`.
      if (multiple + 1e-6 * Math.abs(multiple) < low) continue;
      const round = Number(multiple.toPrecision(7));
      // Columns are in single precision.
      if (Math.fround(round) > low && Math.fround(round) <= high) return round + 0;
    }
  }
  return Number(high.toPrecision(7));
}
