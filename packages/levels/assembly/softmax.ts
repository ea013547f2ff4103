// Multinomial regression's passes over a table. `x` is [columns, rows], with `columns` a multiple of 4 and `rows` of 16.
// The last level's sum is 0, so coefficients and results are [levels - 1, columns].
import { Float32s, Float64s } from "@islet/numeric/assembly/arrays";
import { expWide, loadWide, totals, totalWide } from "@islet/numeric/assembly/lanes";

/** Rows of every column that stay in the cache from their sums to their products. */
export const BLOCK: usize = 512;

function addWide(sum: v128, factor: v128, address: usize): v128 {
  return f64x2.add(sum, f64x2.mul(factor, loadWide(address)));
}

function addNarrow(sum: v128, factor: v128, address: usize): v128 {
  return f32x4.add(sum, f32x4.mul(factor, v128.load(address)));
}

function addTo(address: usize, lanes: v128): void {
  v128.store(address, f64x2.add(v128.load(address), lanes));
}

/** Adds four columns, `stride` apart, each times its coefficient, to float64 sums. */
function addColumns(a: usize, stride: usize, bytes: usize, coefficients: usize, sums: usize): void {
  const b = a + stride;
  const c = b + stride;
  const d = c + stride;
  const p = v128.load64_splat(coefficients);
  const q = v128.load64_splat(coefficients, 8);
  const r = v128.load64_splat(coefficients, 16);
  const s = v128.load64_splat(coefficients, 24);
  for (let at: usize = 0; at < bytes; at += 8) {
    const half = addWide(addWide(v128.load(sums + at * 2), p, a + at), q, b + at);
    v128.store(sums + at * 2, addWide(addWide(half, r, c + at), s, d + at));
  }
}

/** Adds four columns' products with a float64 vector to `out`. */
function addProducts(a: usize, stride: usize, bytes: usize, vector: usize, out: usize): void {
  const b = a + stride;
  const c = b + stride;
  const d = c + stride;
  let p = f64x2.splat(0);
  let q = p;
  let r = p;
  let s = p;
  for (let at: usize = 0; at < bytes; at += 8) {
    const value = v128.load(vector + at * 2);
    p = addWide(p, value, a + at);
    q = addWide(q, value, b + at);
    r = addWide(r, value, c + at);
    s = addWide(s, value, d + at);
  }
  addTo(out, f64x2(totalWide(p), totalWide(q)));
  addTo(out + 16, f64x2(totalWide(r), totalWide(s)));
}

/** Returns the weighted log loss, and writes `risks`, [levels, rows], and minus the gradient. `scratch` is [levels, BLOCK]. */
export function softmaxTerms(
  x: Float32s,
  rows: usize,
  columns: usize,
  levels: usize,
  coefficients: Float64s,
  labels: Float32s,
  weights: Float64s,
  scratch: Float64s,
  risks: Float32s,
  out: Float64s,
): f64 {
  const stride = rows * 4;
  const one = f64x2.splat(1);
  let loss = f64x2.splat(0);
  memory.fill(out, 0, levels * columns * 8);
  for (let start: usize = 0; start < stride; start += BLOCK * 4) {
    const bytes = min(BLOCK * 4, stride - start);
    memory.fill(scratch, 0, levels * BLOCK * 8);
    for (let column: usize = 0; column < columns; column += 4)
      for (let level: usize = 0; level < levels - 1; level++)
        addColumns(
          x + column * stride + start,
          stride,
          bytes,
          coefficients + (level * columns + column) * 8,
          scratch + level * BLOCK * 8,
        );
    for (let at: usize = 0; at < bytes; at += 8) {
      const first = scratch + at * 2;
      const end = first + levels * BLOCK * 8;
      const label = loadWide(labels + start + at);
      const weight = v128.load(weights + (start + at) * 2);
      let most = f64x2.splat(0);
      for (let own = first; own < end; own += BLOCK * 8) most = f64x2.pmax(most, v128.load(own));
      let total = f64x2.splat(0);
      let observed = total;
      for (let own = first, level = total; own < end; own += BLOCK * 8, level = f64x2.add(level, one)) {
        const sum = f64x2.sub(v128.load(own), most);
        observed = v128.bitselect(sum, observed, f64x2.eq(label, level));
        // The floor keeps products of two risks clear of float32's subnormals, which are slow.
        const odds = expWide(f64x2.pmax(sum, f64x2.splat(-36)));
        v128.store(own, odds);
        total = f64x2.add(total, odds);
      }
      const logTotal = f64x2(Math.log(f64x2.extract_lane(total, 0)), Math.log(f64x2.extract_lane(total, 1)));
      loss = f64x2.add(loss, f64x2.mul(weight, f64x2.sub(logTotal, observed)));
      const scale = f64x2.div(one, total);
      let to = risks + start + at;
      for (
        let own = first, level = f64x2.splat(0);
        own < end;
        own += BLOCK * 8, level = f64x2.add(level, one), to += stride
      ) {
        const risk = f64x2.mul(v128.load(own), scale);
        v128.store64_lane(to, f32x4.demote_f64x2_zero(risk), 0);
        v128.store(own, f64x2.mul(weight, f64x2.sub(v128.and(one, f64x2.eq(label, level)), risk)));
      }
    }
    for (let column: usize = 0; column < columns; column += 4)
      for (let level: usize = 0; level < levels - 1; level++)
        addProducts(
          x + column * stride + start,
          stride,
          bytes,
          scratch + level * BLOCK * 8,
          out + (level * columns + column) * 8,
        );
  }
  return totalWide(loss);
}

/** As `addColumns`, in single precision. */
function addNarrowColumns(a: usize, stride: usize, bytes: usize, coefficients: usize, sums: usize): void {
  const b = a + stride;
  const c = b + stride;
  const d = c + stride;
  const p = f32x4.splat(<f32>load<f64>(coefficients));
  const q = f32x4.splat(<f32>load<f64>(coefficients, 8));
  const r = f32x4.splat(<f32>load<f64>(coefficients, 16));
  const s = f32x4.splat(<f32>load<f64>(coefficients, 24));
  for (let at: usize = 0; at < bytes; at += 16) {
    const half = addNarrow(addNarrow(v128.load(sums + at), p, a + at), q, b + at);
    v128.store(sums + at, addNarrow(addNarrow(half, r, c + at), s, d + at));
  }
}

/** As `addProducts`, in single precision. */
function addNarrowProducts(a: usize, stride: usize, bytes: usize, vector: usize, out: usize): void {
  const b = a + stride;
  const c = b + stride;
  const d = c + stride;
  let p = f32x4.splat(0);
  let q = p;
  let r = p;
  let s = p;
  for (let at: usize = 0; at < bytes; at += 16) {
    const value = v128.load(vector + at);
    p = addNarrow(p, value, a + at);
    q = addNarrow(q, value, b + at);
    r = addNarrow(r, value, c + at);
    s = addNarrow(s, value, d + at);
  }
  const sums = totals(p, q, r, s);
  addTo(out, f64x2.promote_low_f32x4(sums));
  addTo(out + 16, f64x2.promote_low_f32x4(v128.shuffle<f32>(sums, sums, 2, 3, 2, 3)));
}

/** out = Hessian * coefficients. It is single precision, since the next Newton step mends the error. */
export function softmaxProduct(
  x: Float32s,
  rows: usize,
  columns: usize,
  levels: usize,
  coefficients: Float64s,
  weights: Float64s,
  scratch: Float64s,
  risks: Float32s,
  out: Float64s,
): void {
  const stride = rows * 4;
  memory.fill(out, 0, levels * columns * 8);
  for (let start: usize = 0; start < stride; start += BLOCK * 4) {
    const bytes = min(BLOCK * 4, stride - start);
    memory.fill(scratch, 0, levels * BLOCK * 4);
    for (let column: usize = 0; column < columns; column += 4)
      for (let level: usize = 0; level < levels - 1; level++)
        addNarrowColumns(
          x + column * stride + start,
          stride,
          bytes,
          coefficients + (level * columns + column) * 8,
          scratch + level * BLOCK * 4,
        );
    for (let at: usize = 0; at < bytes; at += 16) {
      const low = f32x4.demote_f64x2_zero(v128.load(weights + (start + at) * 2));
      const high = f32x4.demote_f64x2_zero(v128.load(weights + (start + at) * 2, 16));
      const weight = v128.shuffle<f32>(low, high, 0, 1, 4, 5);
      let mean = f32x4.splat(0);
      for (let level: usize = 0; level < levels - 1; level++)
        mean = addNarrow(
          mean,
          v128.load(scratch + level * BLOCK * 4 + at),
          risks + level * stride + start + at,
        );
      for (let level: usize = 0; level < levels - 1; level++) {
        const own = scratch + level * BLOCK * 4 + at;
        const risk = v128.load(risks + level * stride + start + at);
        v128.store(own, f32x4.mul(f32x4.mul(weight, risk), f32x4.sub(v128.load(own), mean)));
      }
    }
    for (let column: usize = 0; column < columns; column += 4)
      for (let level: usize = 0; level < levels - 1; level++)
        addNarrowProducts(
          x + column * stride + start,
          stride,
          bytes,
          scratch + level * BLOCK * 4,
          out + (level * columns + column) * 8,
        );
  }
}
