import { bytesOfBase64 } from "./arrays.ts";
import { WASM } from "./kernels.generated.ts";

type Elementary = Pick<Math, "exp" | "expm1" | "log" | "log1p" | "log2" | "log10" | "cos" | "sin" | "pow">;

let functions: Elementary | undefined;
function load(): Elementary {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytesOfBase64(WASM)));
  functions = exports as unknown as Elementary;
  return functions;
}

/** JavaScript's engines round these differently in the last bit, and a model must be the same from Node and from every browser. */
export const math: Elementary = {
  exp: (x) => (functions ?? load()).exp(x),
  expm1: (x) => (functions ?? load()).expm1(x),
  log: (x) => (functions ?? load()).log(x),
  log1p: (x) => (functions ?? load()).log1p(x),
  log2: (x) => (functions ?? load()).log2(x),
  log10: (x) => (functions ?? load()).log10(x),
  cos: (x) => (functions ?? load()).cos(x),
  sin: (x) => (functions ?? load()).sin(x),
  pow: (x, y) => (functions ?? load()).pow(x, y),
};
