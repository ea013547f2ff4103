// Matrix products, in tiles of up to eight vectors, which is what the registers hold. Pointers are a, b and out.
import { f32x4, get, joinAxes, load, loadOne, loops, set, store, storeLane } from "./text.ts";
import { axesOf, type Kernel, type View } from "./views.ts";

interface Product {
  readonly rows: number;
  readonly inner: number;
  readonly columns: number;
  /** The strides of the last two axes. */
  readonly a: readonly number[];
  readonly b: readonly number[];
  /** How many loops stand round it. */
  readonly depth: number;
}

const indices = (length: number): number[] => Array.from({ length }, (_, at) => at);
const ZERO = "(v128.const i32x4 0 0 0 0)";
const SUMS = 8;

/** Covers `length` with a loop of whole tiles, and one shorter tile. `tile` takes its start and size. */
function tiled(
  length: number,
  size: number,
  strides: readonly number[],
  depth: number,
  tile: (start: number, size: number) => string,
): string {
  const whole = { length: Math.floor(length / size), strides: strides.map((stride) => stride * size) };
  const rest = length % size;
  return loops([whole], tile(0, size), depth) + (rest > 0 ? tile(length - rest, rest) : "");
}

/** Adds the product of each left and each right to its own sum, $v0 and on. */
function accumulate(lefts: readonly string[], rights: readonly string[]): string {
  const held = rights.map((right, at) => set(`v${SUMS + 1 + at}`, right));
  const products = lefts.flatMap((left, row) => [
    set(`v${SUMS}`, left),
    ...rights.map((_, at) => {
      const sum = `v${row * rights.length + at}`;
      return set(sum, f32x4("add", get(sum), f32x4("mul", get(`v${SUMS}`), get(`v${SUMS + 1 + at}`))));
    }),
  ]);
  return [...held, ...products].join("");
}

function cleared(sums: number): string {
  return indices(sums)
    .map((at) => set(`v${at}`, ZERO))
    .join("");
}

/** Vectors run along the columns of b. */
function byColumns({ rows, inner, columns, a, b, depth }: Product): string {
  const lanes = columns < 4 ? 1 : 4;
  const spread = Number(lanes > 1);
  return tiled(rows, 4, [a[0], 0, columns], depth, (firstRow, height) =>
    tiled(columns, lanes * (height > 2 ? 2 : 4), [0, b[1], 1], depth + 1, (firstColumn, width) => {
      // The last vector of a row may overlap the one before.
      const starts = indices(Math.ceil(width / lanes)).map((at) =>
        Math.min(firstColumn + at * lanes, columns - lanes),
      );
      const step = accumulate(
        indices(height).map((row) => load(0, (firstRow + row) * a[0], 0)),
        starts.map((start) => load(1, start * b[1], spread * b[1])),
      );
      const stores = indices(height).flatMap((row) =>
        starts.map((start, at) =>
          store(2, (firstRow + row) * columns + start, spread, get(`v${row * starts.length + at}`)),
        ),
      );
      const sums = loops([{ length: inner, strides: [a[1], b[0], 0] }], step, depth + 2);
      return cleared(stores.length) + sums + stores.join("");
    }),
  );
}

/** The totals of four vectors, one in each lane. */
function totals(names: readonly string[]): string {
  const shuffled = (lanes: readonly number[], left: string, right: string): string =>
    `(i8x16.shuffle ${lanes.flatMap((lane) => indices(4).map((byte) => 4 * lane + byte)).join(" ")} ${get(left)} ${get(right)})`;
  const fold = (left: string, right: string, one: number[], other: number[]): string =>
    set(left, f32x4("add", shuffled(one, left, right), shuffled(other, left, right)));
  const [p, q, r, s] = names;
  return (
    fold(p, q, [0, 4, 1, 5], [2, 6, 3, 7]) +
    fold(r, s, [0, 4, 1, 5], [2, 6, 3, 7]) +
    fold(p, r, [0, 1, 4, 5], [2, 3, 6, 7])
  );
}

/** Vectors run along the inner axis, where both operands are dense. */
function byDots({ rows, inner, columns, a, b, depth }: Product): string {
  return tiled(rows, 4, [a[0], 0, columns], depth, (firstRow, height) =>
    tiled(columns, height > 2 ? 2 : 4, [0, b[1], 1], depth + 1, (firstColumn, width) => {
      const step = (read: (pointer: number, offset: number) => string): string =>
        accumulate(
          indices(height).map((row) => read(0, (firstRow + row) * a[0])),
          indices(width).map((column) => read(1, (firstColumn + column) * b[1])),
        );
      const whole = loops(
        [{ length: inner >> 2, strides: [4, 4, 0] }],
        step((pointer, offset) => load(pointer, offset, 1)),
        depth + 2,
      );
      const odd = indices(inner % 4).map((at) =>
        step((pointer, offset) => loadOne(pointer, offset + inner - 1 - at)),
      );
      const folds = indices(Math.ceil((height * width) / 4)).map((four) =>
        totals(indices(4).map((at) => `v${4 * four + at}`)),
      );
      const stores = indices(height * width).map((at) => {
        const offset = (firstRow + Math.floor(at / width)) * columns + firstColumn + (at % width);
        return storeLane(2, offset, at % 4, get(`v${at & ~3}`));
      });
      return cleared(4 * folds.length) + [whole, ...odd, ...folds, ...stores].join("");
    }),
  );
}

/** Whether b's columns are apart in memory, so that vectors cannot run along them. */
export function hasScatteredColumns({ shape, strides }: View): boolean {
  return shape.at(-1) === 1 || strides.at(-1) !== 1;
}

/** Each dot product ends in a sum across lanes. For short ones that share their operands, transposing b costs less. */
export function suitsDots(a: View, b: View): boolean {
  const [[rows, inner], [columns]] = [a.shape.slice(-2), b.shape.slice(-1)];
  const pays = inner >= (rows < 8 || columns < 4 ? 4 : 32);
  return hasScatteredColumns(b) && a.strides.at(-1) === 1 && b.strides.at(-2) === 1 && pays;
}

/** `out` is dense. */
export function productKernel(a: View, b: View, out: View): Kernel {
  const pointers = [a, b, out];
  const batches = joinAxes(axesOf(out.shape, pointers).slice(0, -2));
  const [[rows, inner], [columns]] = [a.shape.slice(-2), out.shape.slice(-1)];
  const product = {
    rows,
    inner,
    columns,
    a: a.strides.slice(-2),
    b: b.strides.slice(-2),
    depth: batches.length,
  };
  return { body: loops(batches, (suitsDots(a, b) ? byDots : byColumns)(product)), pointers };
}
