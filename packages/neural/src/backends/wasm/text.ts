// Pieces of WebAssembly's text format.

/** One loop: how often it runs, and how many floats each pointer then moves. */
export interface Axis {
  readonly length: number;
  readonly strides: readonly number[];
}

export const get = (name: string): string => `(local.get $${name})`;
export const set = (name: string, value: string): string => `(local.set $${name} ${value})`;
export const f32x4 = (op: string, ...operands: string[]): string => `(f32x4.${op} ${operands.join(" ")})`;

/** By its bits, which the text format cannot round. */
export function splat(value: number): string {
  return `(i32x4.splat (i32.const ${new Int32Array(Float32Array.of(value).buffer)[0]}))`;
}

function move(strides: readonly number[], times: number): string {
  return strides
    .map((stride, at) =>
      stride ? set(`p${at}`, `(i32.add ${get(`p${at}`)} (i32.const ${4 * stride * times}))`) : "",
    )
    .join("");
}

/** Nested loops, outermost first. They leave every pointer where it was. `depth` counts the loops round them. */
export function loops(axes: readonly Axis[], body: string, depth = 0): string {
  return axes.reduceRight((inner, { length, strides }, at) => {
    if (length <= 1) return length === 1 ? inner : "";
    const counter = `i${depth + at}`;
    const again = `(br_if 0 (local.tee $${counter} (i32.sub ${get(counter)} (i32.const 1))))`;
    return `${set(counter, `(i32.const ${length})`)}(loop ${inner}${move(strides, 1)}${again})${move(strides, -length)}`;
  }, body);
}

/** Drops axes of length 1, and joins neighbours along which every pointer moves evenly. */
export function joinAxes(axes: readonly Axis[]): Axis[] {
  const joined: Axis[] = [];
  for (const { length, strides } of axes.filter((axis) => axis.length > 1)) {
    const continues = joined.at(-1)?.strides.every((stride, at) => stride === strides[at] * length);
    joined.push({ length: length * (continues ? (joined.pop() as Axis).length : 1), strides });
  }
  return joined;
}

/** Four floats, `stride` apart, from `offset` floats past a pointer. */
export function load(pointer: number, offset: number, stride: number): string {
  const at = (lane: number): string => `offset=${4 * (offset + lane * stride)}`;
  const address = get(`p${pointer}`);
  if (stride === 1) return `(v128.load ${at(0)} ${address})`;
  const first = `(v128.load32_splat ${at(0)} ${address})`;
  return stride === 0
    ? first
    : [1, 2, 3].reduce((lanes, lane) => `(v128.load32_lane ${at(lane)} ${lane} ${address} ${lanes})`, first);
}

/** One float, and three zeros. */
export function loadOne(pointer: number, offset: number): string {
  return `(v128.load32_zero offset=${4 * offset} ${get(`p${pointer}`)})`;
}

export function storeLane(pointer: number, offset: number, lane: number, value: string): string {
  return `(v128.store32_lane offset=${4 * offset} ${lane} ${get(`p${pointer}`)} ${value})`;
}

/** The reverse of `load`, for a value that is cheap to repeat. With a stride of 0, it stores one float. */
export function store(pointer: number, offset: number, stride: number, value: string): string {
  if (stride === 1) return `(v128.store offset=${4 * offset} ${get(`p${pointer}`)} ${value})`;
  return (stride === 0 ? [0] : [0, 1, 2, 3])
    .map((lane) => storeLane(pointer, offset + lane * stride, lane, value))
    .join("");
}

/** Names starting with i are counters, and those with v are vectors. */
export function functionText(name: string, pointers: number, body: string): string {
  const parameters = Array.from({ length: pointers }, (_, at) => `(param $p${at} i32)`);
  const locals = Array.from(
    new Set(body.match(/\$[iv]\d+/g)),
    (local) => `(local ${local} ${local[1] === "i" ? "i32" : "v128"})`,
  );
  return `(func $${name} ${parameters.join("")}${locals.join("")}${body})`;
}
