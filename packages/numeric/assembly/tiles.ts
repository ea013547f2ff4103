// Points are float32 in tiles, [rows / 16, columns, 16], so that a pass reads them in order.

/** Where a row's first column is. Its next is 64 bytes on. */
export function addressOf(points: usize, columns: usize, row: usize): usize {
  return points + (row >> 4) * columns * 64 + (row & 15) * 4;
}

function addSquare(sum: v128, a: v128, b: v128): v128 {
  const gap = f32x4.sub(a, b);
  return f32x4.add(sum, f32x4.mul(gap, gap));
}

/** Squared distances from one of the points to all of them, in single precision. */
export function distancesFrom(points: usize, rows: usize, columns: usize, row: usize, out: usize): void {
  const first = addressOf(points, columns, row);
  for (let at: usize = 0, from = points; at < rows * 4; at += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let next = first, end = first + columns * 64; next < end; next += 64, from += 64) {
      const value = v128.load32_splat(next);
      a = addSquare(a, value, v128.load(from));
      b = addSquare(b, value, v128.load(from, 16));
      c = addSquare(c, value, v128.load(from, 32));
      d = addSquare(d, value, v128.load(from, 48));
    }
    v128.store(out + at, a);
    v128.store(out + at, b, 16);
    v128.store(out + at, c, 32);
    v128.store(out + at, d, 48);
  }
}
