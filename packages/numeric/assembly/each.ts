// Exponentials and logarithms of whole arrays, in place. With an odd count, one more value is overwritten.
import { Float64s } from "./arrays";
import { expWide, logOfRatio } from "./lanes";

export function expEach(values: Float64s, count: usize): void {
  for (let at = values; at < values + count * 8; at += 16)
    v128.store(at, inline.always(expWide(f64x2.pmin(v128.load(at), f64x2.splat(700)))));
}

/** 1 - exp(-scale * value), where neither is below zero. */
export function riskEach(values: Float64s, count: usize, scale: f64): void {
  for (let at = values; at < values + count * 8; at += 16)
    v128.store(at, f64x2.abs(inline.always(expWide(f64x2.mul(v128.load(at), f64x2.splat(-scale)), true))));
}

export function logEach(values: Float64s, count: usize): void {
  const one = f64x2.splat(1);
  const rounder = f64x2.splat(4503599627370496);
  for (let at = values; at < values + count * 8; at += 16) {
    const x = v128.load(at);
    if (!i64x2.all_true(v128.and(f64x2.gt(x, f64x2.splat(1e-300)), f64x2.lt(x, f64x2.splat(1e300))))) {
      store<f64>(at, Math.log(load<f64>(at)));
      store<f64>(at, Math.log(load<f64>(at, 8)), 8);
      continue;
    }
    // x is a power of 2, times a rest that lies within a factor of the root of 2 from 1.
    const exponent = i64x2.shr_u(f64x2.mul(x, f64x2.splat(Math.SQRT2)), 52);
    const rest = i64x2.add(i64x2.sub(x, i64x2.shl(exponent, 52)), one);
    const doublings = f64x2.sub(v128.or(exponent, rounder), f64x2.add(rounder, f64x2.splat(1023)));
    const ofRest = inline.always(logOfRatio(f64x2.div(f64x2.sub(rest, one), f64x2.add(rest, one))));
    v128.store(at, f64x2.add(f64x2.mul(doublings, f64x2.splat(Math.LN2)), ofRest));
  }
}
