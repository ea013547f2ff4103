import { Float32s, Uint8s } from "@islet/numeric/assembly/arrays";
/** Gives each float32 value the number of the 256 `cuts` below it, or `missingCode`, and widens that bin's two bounds. */
export function binValues(
  values: Float32s,
  rows: usize,
  cuts: Float32s,
  missingCode: u32,
  codes: Uint8s,
  bounds: Float32s,
): void {
  for (let row: usize = 0; row < rows; row++) {
    const value = load<f32>(values + row * 4);
    const all = f32x4.splat(value);
    // Every sixteenth cut, which follow the others, and then the sixteen that they point to.
    const first = 16 * countBelow(cuts + 1024, all);
    const bin = first + countBelow(cuts + first * 4, all);
    store<u8>(codes + row, abs(value) >= 0 ? bin : missingCode);
    v128.store32_lane(bounds + bin * 8, f32x4.pmin(v128.load32_zero(bounds + bin * 8), all), 0);
    v128.store32_lane(bounds + bin * 8, f32x4.pmax(v128.load32_zero(bounds + bin * 8, 4), all), 0, 4);
  }
}

function countBelow(sixteen: usize, values: v128): u32 {
  const low = i16x8.narrow_i32x4_s(
    f32x4.lt(v128.load(sixteen), values),
    f32x4.lt(v128.load(sixteen, 16), values),
  );
  const high = i16x8.narrow_i32x4_s(
    f32x4.lt(v128.load(sixteen, 32), values),
    f32x4.lt(v128.load(sixteen, 48), values),
  );
  return popcnt(i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)));
}
