// Codes for a missing value, honoured inside the saved graph so that a program with no Islet code need not know them.
import type { Field } from "../schema/schema.ts";
import { cast, equal, where } from "../tensor/math.ts";
import { operator, type Tensor } from "../tensor/tensor.ts";

/** The ways in which a program may send a category. ONNX cannot fold case, and pandas turns the code 3 into "3.0". */
export function spellingsOf(text: string): string[] {
  const lower = text.toLowerCase();
  const [, whole] = /^(-?(?:0|[1-9]\d*))(?:\.0+)?$/.exec(text) ?? [];
  if (whole !== undefined) return [text, whole, `${whole}.0`];
  return [text, lower, text.toUpperCase(), lower.replace(/^./u, (first) => first.toUpperCase())];
}

/** An input in which the field's codes, and those of `everywhere`, are missing values. */
export function withoutCodes(input: Tensor, field: Field, everywhere: readonly string[]): Tensor {
  const codes = [...everywhere, ...(field.missing ?? [])].map((code) => code.trim()).filter(Boolean);
  if (field.type === "number") {
    const numbers = codes.map((code) => Number(code.replace(",", "."))).filter(Number.isFinite);
    return [...new Set([...numbers, ...(field.zeroIsMissing ? [0] : [])])].reduce(
      (values, code) => where(equal(input, code), Number.NaN, values),
      input,
    );
  }
  if (codes.length === 0) return input;
  const keys = { strings: [...new Set(codes.flatMap(spellingsOf))] };
  const isCode = operator(
    "ai.onnx.ml:LabelEncoder",
    [input],
    { ...input, type: "int64" },
    { keys_strings: keys, values_int64s: keys.strings.map(() => 1), default_int64: 0 },
  );
  const blanks = operator("ai.onnx.ml:LabelEncoder", [isCode], input, {
    keys_int64s: [1],
    values_strings: { strings: [""] },
    default_string: "",
  });
  return where(cast(isCode, "bool"), blanks, input);
}
