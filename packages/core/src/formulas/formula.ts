// A formula as a model file holds it: every name is a column's own, and every text a listed category.
import { z } from "zod";
import { fieldSchema } from "../schema/schema.ts";

const OPERATORS = [
  ...["+", "-", "*", "/", "^", "abs", "log", "exp", "sqrt", "min", "max"],
  ...["==", "!=", "<", "<=", ">", ">=", "and", "or", "if", "missing", "flag", "band"],
] as const;
export type Operator = (typeof OPERATORS)[number];

/** Its value is a number. A condition is 1 or 0, a category is its level's position, and NaN is missing. */
export type Formula =
  | number
  /** A column of numbers, or an earlier formula. */
  | { readonly column: string }
  /** Whether a category has one of some spellings. With `others`, any that is in neither list is a fault. */
  | { readonly category: string; readonly among: readonly string[]; readonly others?: readonly string[] }
  /** `flag` lets only 0 and 1 through. `band` counts the later operands that the first has reached. */
  | { readonly operator: Operator; readonly of: readonly Formula[] };

const texts = z.array(z.string());
const formulaSchema: z.ZodType<Formula> = z.lazy(() =>
  z.union([
    z.number(),
    z.object({ column: z.string() }),
    z.object({ category: z.string(), among: texts, others: texts.optional() }),
    z.object({ operator: z.enum(OPERATORS), of: z.array(formulaSchema) }),
  ]),
);

export const derivedSchema = z.object({
  name: z.string(),
  /** As the user typed it. */
  expression: z.string(),
  formula: formulaSchema,
  /** For a category, such as a band. */
  levels: texts.optional(),
  /** Set if it is a predictor, and not only a step towards one. */
  field: fieldSchema.optional(),
});
export type Derived = z.infer<typeof derivedSchema>;

/** A formula and all those inside it. */
export function partsIn(formula: Formula): Exclude<Formula, number>[] {
  if (typeof formula === "number") return [];
  return [formula, ...("of" in formula ? formula.of.flatMap(partsIn) : [])];
}

/** The names that some formulas read, directly or by way of others among `derived`. */
export function namesRead(formulas: readonly Formula[], derived: readonly Derived[]): Set<string> {
  const names = new Set<string>();
  function add(formula: Formula): void {
    for (const part of partsIn(formula))
      if (!("of" in part)) names.add("column" in part ? part.column : part.category);
  }
  formulas.forEach(add);
  for (const { name, formula } of derived.toReversed()) if (names.has(name)) add(formula);
  return names;
}
