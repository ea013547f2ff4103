import { copyKernel } from "./elementwise.ts";
import { get, loops, set } from "./text.ts";
import type { Kernel, View } from "./views.ts";

/** Rows of a table, by indices that are floats from 0. All three are dense. */
export function gatherKernel(table: View, indices: View, out: View): Kernel {
  const width = table.strides[0];
  const rowOf = ({ block }: View): View => ({ block, offset: 0, shape: [width], strides: [1] });
  // The copy's own loop has counter 0. Counter 1 holds the table's start, and 2 counts the rows.
  const find = `(i32.add ${get("i1")} (i32.mul (i32.trunc_sat_f32_u (f32.load ${get("p2")})) (i32.const ${4 * width})))`;
  const each = set("p0", find) + copyKernel(rowOf(table), rowOf(out)).body;
  const rows = { length: out.block.size / width, strides: [0, width, 1] };
  return { body: set("i1", get("p0")) + loops([rows], each, 2), pointers: [table, out, indices] };
}
