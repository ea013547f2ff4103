import { bytesOfBase64 } from "../arrays.ts";

interface ArrayType<Values> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): Values;
  readonly prototype: Values;
}
/** What an array starts with, before its zeros. Clearing a large one that is written first is waste. */
type Initial = ArrayLike<number> | "uncleared";
/** The arrays to set aside, each with its type and length. */
type Layout = Readonly<Record<string, readonly [ArrayType<Pick<Float32Array, "set">>, number, Initial?]>>;
type Arrays<L extends Layout> = { readonly [Name in keyof L]: L[Name][0]["prototype"] };

/** Lends arrays in the kernels' memory until `use` returns. A kernel may read up to one vector past an array's end. */
export type WithWorkspace<Kernels> = <const L extends Layout, Result>(
  layout: L,
  use: (arrays: Arrays<L>, kernels: Kernels) => Result,
  term?: "for good",
) => Result;

/** WebAssembly cannot address more. */
export class MemoryLimitError extends Error {}

export const PAGE_BYTES = 65_536;
const MOST_PAGES = 65_535;
export const CACHE_LINE = 64;

/** Takes a package's kernels.generated.ts. It is compiled when first used. */
export function loadKernels<Kernels>({
  WASM,
  Kernels,
}: {
  WASM: string;
  Kernels: new (exports: WebAssembly.Exports) => Kernels;
}): WithWorkspace<Kernels> {
  let compiled: WebAssembly.Module | undefined;
  // Growing a memory detaches its arrays, so a nested loan gets an instance of its own.
  const idle: WebAssembly.Exports[] = [];

  return (layout, use, term) => {
    // The first page holds the module's own constants.
    let end = PAGE_BYTES;
    const placed = Object.entries(layout).map(([name, [Type, length, initial = []]]) => {
      const start = end;
      end += (Math.ceil((length * Type.BYTES_PER_ELEMENT) / CACHE_LINE) + 1) * CACHE_LINE;
      return { name, Type, start, length, initial, end };
    });
    const pages = Math.ceil(end / PAGE_BYTES);
    if (pages > MOST_PAGES)
      throw new MemoryLimitError("This fit needs over 4 GB at once. Use fewer rows or columns.");

    compiled ??= new WebAssembly.Module(bytesOfBase64(WASM));
    const instance = idle.pop() ?? new WebAssembly.Instance(compiled).exports;
    const memory = instance.memory as WebAssembly.Memory;
    const usedBefore = memory.buffer.byteLength;
    if (pages * PAGE_BYTES > usedBefore) memory.grow(pages - usedBefore / PAGE_BYTES);
    const bytes = new Uint8Array(memory.buffer);
    const arrays = placed.map(({ name, Type, start, length, initial, end }) => {
      const array = new Type(memory.buffer, start, length);
      if (initial === "uncleared") return [name, array];
      bytes.fill(0, start + initial.length * Type.BYTES_PER_ELEMENT, Math.min(end, usedBefore));
      if (initial.length > 0) array.set(initial);
      return [name, array];
    });
    try {
      return use(Object.fromEntries(arrays), new Kernels(instance));
    } finally {
      if (!term) idle.push(instance);
    }
  };
}
