export type NumberArray = Float64Array | Float32Array | Int32Array | Uint8Array;

/** 0, 1, ..., length - 1. */
export function range(length: number): Int32Array {
  const indices = new Int32Array(length);
  for (let index = 0; index < length; index++) indices[index] = index;
  return indices;
}

/** The indices below `length` that pass a test. */
export function indicesWhere(length: number, test: (index: number) => boolean): Int32Array {
  const indices = new Int32Array(length);
  let count = 0;
  for (let index = 0; index < length; index++) if (test(index)) indices[count++] = index;
  return indices.slice(0, count);
}

/** Four-byte values as bits, so that one loop serves floats and codes and stays specialised. */
export function bitsOf({ buffer, byteOffset, length }: NumberArray): Int32Array {
  return new Int32Array(buffer, byteOffset, length);
}

function copyBits(from: Int32Array, indices: Int32Array, to: Int32Array): void {
  for (let position = 0; position < indices.length; position++) to[position] = from[indices[position]];
}

/** The same loop. V8 slows any that has seen more than four kinds of array, or that must convert floats. */
function copyOthers(from: NumberArray, indices: Int32Array, to: NumberArray): void {
  for (let position = 0; position < indices.length; position++) to[position] = from[indices[position]];
}

export function take<Values extends NumberArray>(
  values: Values,
  indices: Int32Array,
  taken = new (values.constructor as new (length: number) => Values)(indices.length),
): Values {
  if (values.BYTES_PER_ELEMENT === 4 && indices.length > 64) copyBits(bitsOf(values), indices, bitsOf(taken));
  else copyOthers(values, indices, taken);
  return taken;
}

export function joinArrays<Values extends NumberArray>(parts: readonly Values[]): Values {
  const length = parts.reduce((total, part) => total + part.length, 0);
  const joined = new (parts[0].constructor as new (length: number) => Values)(length);
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

const doubles = new Float64Array(1024);

/** Through one kind of array, which keeps the loop fast whatever it is given. */
export function sumOf(values: ArrayLike<number>): number {
  const widened =
    values instanceof Float64Array
      ? values
      : values.length > doubles.length
        ? new Float64Array(values)
        : doubles;
  if (widened === doubles) doubles.set(values);
  let total = 0;
  for (let index = 0, { length } = values; index < length; index++) total += widened[index];
  return total;
}

/** The position of the first smallest value. */
export function indexOfMinimum(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if (values[index] < values[best]) best = index;
  return best;
}

/** The position of the first greatest value. */
export function indexOfMaximum(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if (values[index] > values[best]) best = index;
  return best;
}

/** NaN stays NaN. */
export function bounded(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** The number of sorted values below `value`, and with `orEqual` those equal to it too. */
export function countBelow(sorted: ArrayLike<number>, value: number, orEqual: boolean): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value || (orEqual && sorted[middle] === value)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function meanOf(values: ArrayLike<number>): number {
  return sumOf(values) / values.length;
}

/** Keys and items keep their order. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The value at a key, which is made and kept if there is none yet. */
export function cached<Key, Value>(
  store: { get(key: Key): Value | undefined; set(key: Key, value: NoInfer<Value>): unknown },
  key: Key,
  make: () => Value,
): Value {
  const known = store.get(key);
  if (known !== undefined) return known;
  const made = make();
  store.set(key, made);
  return made;
}

/** Cuts items into so many runs, as even as they can be. */
export function evenRuns<Item>(items: readonly Item[], runs: number): Item[][] {
  const boundary = (run: number): number => Math.round((run * items.length) / runs);
  return Array.from({ length: runs }, (_, run) => items.slice(boundary(run), boundary(run + 1)));
}

export function bytesOfBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

export function areEqual(values: Float64Array): boolean {
  for (let at = 1; at < values.length; at++) if (values[at] !== values[0]) return false;
  return true;
}

/** Several times as quick as `includes`. */
export function hasZero(values: Float64Array): boolean {
  for (let at = 0; at < values.length; at++) if (values[at] === 0) return true;
  return false;
}
