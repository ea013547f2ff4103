// Formulas as part of a saved graph.
import { add, cast, div, equal, less, mul, sub, where } from "../tensor/math.ts";
import { constant, operator, type Tensor } from "../tensor/tensor.ts";
import { type Computed, computer, type Operations } from "./compute.ts";
import type { Derived, Formula } from "./formula.ts";

const UNARY = { abs: "Abs", log: "Log", exp: "Exp", sqrt: "Sqrt", round: "Round" };
const power = (a: Tensor, b: Tensor): Tensor => operator("Pow", [a, b], a.shape.length > 0 ? a : b);
const BINARY = { "+": add, "-": sub, "*": mul, "/": div, "^": power };
const single = (a: Tensor, b: Tensor): Tensor => equal(cast(a, "float32"), cast(b, "float32"));
const TESTS = { less, equal, single };

function operationsOn(columnNamed: (name: string) => Tensor): Operations<Tensor> {
  return {
    constant: (value) => constant([value], [], "float64"),
    column: (name) => cast(columnNamed(name), "float64"),
    lookUp(name, lists) {
      const texts = columnNamed(name);
      const positions = operator(
        "ai.onnx.ml:LabelEncoder",
        [texts],
        { ...texts, type: "int64" },
        {
          keys_strings: { strings: ["", ...lists.flat()] },
          values_int64s: [-1, ...lists.flatMap((list, at) => list.map(() => at))],
          default_int64: lists.length,
        },
      );
      const found = cast(positions, "float64");
      return where(less(found, 0), Number.NaN, found);
    },
    unary: (name, x) => operator(UNARY[name], [x], x),
    binary: (name, a, b) => BINARY[name](a, b),
    choose: (test, a, b, yes, no) => where(TESTS[test](a, b), yes, no),
  };
}

/** `columnNamed` gives each raw column, [N, 1]. */
export function graphComputer(
  columnNamed: (name: string) => Tensor,
  derived: readonly Derived[],
): (formula: Formula) => Computed<Tensor> {
  return computer(operationsOn(columnNamed), derived);
}

/**
 * A derived predictor, in single precision, and infinite where it is undefined. All that the model knows of it passes
 * through this one tensor, so an explanation can cut the graph there.
 */
export function derivedTensor({ value, fault }: Computed<Tensor>): Tensor {
  const marked = cast(fault ? where(less(0, fault), Infinity, value) : value, "float32");
  return operator("Identity", [marked], marked);
}

/** The column that a fit gets from that tensor. */
export function columnTensor({ levels }: Derived, tensor: Tensor): Tensor {
  const isKnown = less(tensor, Infinity);
  if (!levels) return where(isKnown, tensor, Number.NaN);
  return operator(
    "ai.onnx.ml:LabelEncoder",
    [cast(where(isKnown, tensor, -1), "int64")],
    { ...tensor, type: "string" },
    { keys_int64s: [...levels.keys()], values_strings: { strings: levels }, default_string: "" },
  );
}

/** What ends the name of a derived predictor's tensor. */
export const tensorSuffix = (name: string): string => `derived:${name}`;
