import { Float32s, Float64s, Int32s } from "./arrays";

const tallies = memory.data(256 * 4, 16);

/**
 * Sorts floats of type T's width, none of them NaN, by one byte at a time from `firstByte`. `spare` is as long as `values`.
 * Doubles take int32 positions along, in `order` and its spare. Returns 1 if the results are in the spares.
 */
function radixSort<T>(
  values: usize,
  spare: usize,
  order: usize,
  spareOrder: usize,
  count: usize,
  firstByte: usize,
): i32 {
  const width = sizeof<T>();
  const sign = (<T>1) << (<T>(8 * width - 1));
  // As keys, whose unsigned order is that of the floats.
  let differing: T = 0;
  for (let at = values; at < values + count * width; at += width) {
    const bits = load<T>(at);
    store<T>(at, bits & sign ? <T>0 - bits : bits | sign);
    differing |= load<T>(at) ^ load<T>(values);
  }
  let from = values;
  let to = spare;
  for (let byte = firstByte; byte < width; byte++) {
    // Whole numbers and short decimals leave some bytes all alike.
    if (((differing >> <T>(8 * byte)) & 255) === 0) continue;
    memory.fill(tallies, 0, 256 * 4);
    for (let at = from + byte; at < from + count * width; at += width) {
      const tally = tallies + <usize>load<u8>(at) * 4;
      store<u32>(tally, load<u32>(tally) + 1);
    }
    for (let tally = tallies, before: u32 = 0; tally < tallies + 256 * 4; tally += 4) {
      const rows = load<u32>(tally);
      store<u32>(tally, before);
      before += rows;
    }
    const fromOrder = from === values ? order : spareOrder;
    const toOrder = from === values ? spareOrder : order;
    for (let at: usize = 0; at < count; at++) {
      const tally = tallies + <usize>load<u8>(from + at * width + byte) * 4;
      const place = <usize>load<u32>(tally);
      store<u32>(tally, place + 1);
      store<T>(to + place * width, load<T>(from + at * width));
      if (width === 8) store<u32>(toOrder + place * 4, load<u32>(fromOrder + at * 4));
    }
    to = from;
    from = from === values ? spare : values;
  }
  for (let at = from; at < from + count * width; at += width) {
    const key = load<T>(at);
    store<T>(at, key & sign ? key ^ sign : <T>0 - key);
  }
  return <i32>(from === spare);
}

/** Moves the float32 values that are not NaN to the front, and returns their number. */
export function dropMissing(values: Float32s, count: usize): usize {
  let end = values;
  for (let at = values; at < values + count * 4; at += 4) {
    const value = load<f32>(at);
    store<f32>(end, value);
    end += (<usize>(abs(value) >= 0)) << 2;
  }
  return (end - values) >> 2;
}

export function sortFloats(values: Float32s, spare: Float32s, count: usize): i32 {
  return radixSort<u32>(values, spare, 0, 0, count, 0);
}

/** Finishes sorting doubles that are nearly in order. It gives up, and returns false, after a few moves for each. */
function insertionSort(values: usize, order: usize, count: usize): bool {
  for (let at: usize = 1, moves: usize = 0; at < count; at++) {
    const value = load<f64>(values + at * 8);
    if (load<f64>(values + at * 8 - 8) <= value) continue;
    const position = load<u32>(order + at * 4);
    let to = at;
    for (; to > 0 && load<f64>(values + to * 8 - 8) > value; to--, moves++) {
      store<f64>(values + to * 8, load<f64>(values + to * 8 - 8));
      store<u32>(order + to * 4, load<u32>(order + to * 4 - 4));
    }
    store<f64>(values + to * 8, value);
    store<u32>(order + to * 4, position);
    if (moves > 4 * count) return false;
  }
  return true;
}

/** The upper four bytes tell nearly all values apart, so the lower four are sorted by only if need be. */
export function orderDoubles(
  values: Float64s,
  spare: Float64s,
  order: Int32s,
  spareOrder: Int32s,
  count: usize,
): i32 {
  const inSpares = radixSort<u64>(values, spare, order, spareOrder, count, 4);
  if (insertionSort(inSpares ? spare : values, inSpares ? spareOrder : order, count)) return inSpares;
  return inSpares
    ? 1 - radixSort<u64>(spare, values, spareOrder, order, count, 0)
    : radixSort<u64>(values, spare, order, spareOrder, count, 0);
}
