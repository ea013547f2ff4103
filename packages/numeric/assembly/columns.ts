import { Float32s, Float64s } from "./arrays";
import { loadWide, totals, totalWide } from "./lanes";

/** Rows in one block of `weightedGram`. */
export const GRAM_BLOCK: usize = 256;
/** Rows of a float64 vector that stay in the first-level cache. */
const VECTOR_BLOCK: usize = 1024;

/** out = x * coefficients. */
export function combineColumns(
  x: Float32s,
  rows: usize,
  columns: usize,
  coefficients: Float64s,
  out: Float64s,
): void {
  memory.fill(out, 0, rows * 8);
  for (let start: usize = 0; start < rows; start += VECTOR_BLOCK) {
    const end = out + min(start + VECTOR_BLOCK, rows) * 8;
    for (let column: usize = 0; column < columns; column++) {
      const coefficient = load<f64>(coefficients + column * 8);
      if (coefficient === 0) continue;
      const scale = f64x2.splat(coefficient);
      let from = x + (column * rows + start) * 4;
      for (let to = out + start * 8; to < end; to += 32, from += 16) {
        v128.store(to, f64x2.add(v128.load(to), f64x2.mul(scale, loadWide(from))));
        v128.store(to, f64x2.add(v128.load(to, 16), f64x2.mul(scale, loadWide(from + 8))), 16);
      }
    }
  }
}

/** out = transpose(x) * vector. */
export function dotColumns(x: Float32s, rows: usize, columns: usize, vector: Float64s, out: Float64s): void {
  memory.fill(out, 0, columns * 8);
  for (let start: usize = 0; start < rows; start += VECTOR_BLOCK) {
    const end = vector + min(start + VECTOR_BLOCK, rows) * 8;
    for (let column: usize = 0; column < columns; column++) {
      let low = f64x2.splat(0);
      let high = low;
      let from = x + (column * rows + start) * 4;
      for (let at = vector + start * 8; at < end; at += 32, from += 16) {
        low = f64x2.add(low, f64x2.mul(v128.load(at), loadWide(from)));
        high = f64x2.add(high, f64x2.mul(v128.load(at, 16), loadWide(from + 8)));
      }
      store<f64>(out + column * 8, load<f64>(out + column * 8) + totalWide(f64x2.add(low, high)));
    }
  }
}

/** out -= scale * x * weights, row by row, for one column. The weights are float32. */
export function subtractWeighted(
  x: Float32s,
  weights: Float32s,
  rows: usize,
  scale: f64,
  out: Float64s,
): void {
  const factor = f64x2.splat(scale);
  for (let at: usize = 0; at < rows * 4; at += 8) {
    const term = f64x2.mul(factor, f64x2.mul(loadWide(x + at), loadWide(weights + at)));
    v128.store(out + at * 2, f64x2.sub(v128.load(out + at * 2), term));
  }
}

function addWidened(out: usize, lanes: v128): void {
  const upper = v128.shuffle<f32>(lanes, lanes, 2, 3, 2, 3);
  v128.store(out, f64x2.add(v128.load(out), f64x2.promote_low_f32x4(lanes)));
  v128.store(out, f64x2.add(v128.load(out, 16), f64x2.promote_low_f32x4(upper)), 16);
}

/** Adds the products of two scratch columns with four others to two rows of the Gram matrix. */
function addGramTile(left: usize, right: usize, bytes: usize, out: usize, rowBytes: usize): void {
  let a0 = f32x4.splat(0);
  let a1 = a0;
  let a2 = a0;
  let a3 = a0;
  let b0 = a0;
  let b1 = a0;
  let b2 = a0;
  let b3 = a0;
  for (let at: usize = 0; at < bytes; at += 16) {
    const a = v128.load(left + at);
    const b = v128.load(left + at, GRAM_BLOCK * 4);
    let other = v128.load(right + at);
    a0 = f32x4.add(a0, f32x4.mul(a, other));
    b0 = f32x4.add(b0, f32x4.mul(b, other));
    other = v128.load(right + at, GRAM_BLOCK * 4);
    a1 = f32x4.add(a1, f32x4.mul(a, other));
    b1 = f32x4.add(b1, f32x4.mul(b, other));
    other = v128.load(right + at, GRAM_BLOCK * 8);
    a2 = f32x4.add(a2, f32x4.mul(a, other));
    b2 = f32x4.add(b2, f32x4.mul(b, other));
    other = v128.load(right + at, GRAM_BLOCK * 12);
    a3 = f32x4.add(a3, f32x4.mul(a, other));
    b3 = f32x4.add(b3, f32x4.mul(b, other));
  }
  addWidened(out, totals(a0, a1, a2, a3));
  addWidened(out + rowBytes, totals(b0, b1, b2, b3));
}

/**
 * out = transpose(x) * diagonal(weights) * x, with float32 weights. With `width` the columns rounded up
 * to a multiple of 4, out is float64 [width, width] and scratch is float32 [width, GRAM_BLOCK], zeroed.
 * Products are single precision within a block, so entries are good to about 1e-7.
 */
export function weightedGram(
  x: Float32s,
  rows: usize,
  columns: usize,
  weights: Float32s,
  scratch: Float32s,
  out: Float64s,
): void {
  const width = (columns + 3) & ~3;
  memory.fill(out, 0, width * width * 8);
  for (let start: usize = 0; start < rows; start += GRAM_BLOCK) {
    const bytes = min(GRAM_BLOCK, rows - start) * 4;
    for (let at: usize = 0; at < bytes; at += 16) {
      v128.store(scratch + at, f32x4.sqrt(v128.load(weights + start * 4 + at)));
    }
    // Backward, since the first column's place holds the roots of the weights until it is written.
    for (let column = columns; column-- > 0; ) {
      const from = x + (column * rows + start) * 4;
      const to = scratch + column * GRAM_BLOCK * 4;
      for (let at: usize = 0; at < bytes; at += 16) {
        v128.store(to + at, f32x4.mul(v128.load(from + at), v128.load(scratch + at)));
      }
    }
    for (let j: usize = 0; j < columns; j += 4) {
      for (let i = j; i < columns; i += 2) {
        const tile = out + (i * width + j) * 8;
        addGramTile(scratch + i * GRAM_BLOCK * 4, scratch + j * GRAM_BLOCK * 4, bytes, tile, width * 8);
      }
    }
  }
  for (let i: usize = 0; i < columns; i++) {
    for (let j: usize = 0; j < i; j++)
      store<f64>(out + (j * width + i) * 8, load<f64>(out + (i * width + j) * 8));
  }
}
