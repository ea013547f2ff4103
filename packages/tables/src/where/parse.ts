// The grammar of `--where`: jsep's, with the spellings of R, SQL and pandas.
import { InputError, quote } from "@islet/core/errors";
import jsep from "jsep";

export type Condition = jsep.CoreExpression;

const [OR, AND, COMPARISON] = [1, 2, 6];
const SYNONYMS: Readonly<Record<string, readonly [operator: string, precedence: number]>> = {
  or: ["||", OR],
  OR: ["||", OR],
  "|": ["||", OR],
  and: ["&&", AND],
  AND: ["&&", AND],
  "&": ["&&", AND],
  "=": ["==", COMPARISON],
  "===": ["==", COMPARISON],
  "<>": ["!=", COMPARISON],
  "!==": ["!=", COMPARISON],
  in: ["in", COMPARISON],
  IN: ["in", COMPARISON],
  "%in%": ["in", COMPARISON],
};
for (const [spelling, [, precedence]] of Object.entries(SYNONYMS)) jsep.addBinaryOp(spelling, precedence);
jsep.addIdentifierChar(".");
jsep.hooks.add("gobble-token", function readNameOrNot(found) {
  const [quoted, name] = /^`([^`]*)`/.exec(this.expr.slice(this.index)) ?? [];
  const [not] = /^not\b(?![._])/i.exec(this.expr.slice(this.index)) ?? [];
  this.index += (quoted ?? not ?? "").length;
  if (quoted) found.node = { type: "Identifier", name };
  if (not) found.node = negated(this.gobbleBinaryExpression() ?? this.throwError("Expected a condition"));
});

/** `not` binds less tightly than a comparison, and more than `and`. */
function negated(node: jsep.Expression): jsep.Expression {
  const joins =
    node.type === "BinaryExpression" && ["&&", "||"].includes(operatorOf(node as jsep.BinaryExpression));
  return joins && !node.isBracketed
    ? { ...node, left: negated(node.left as jsep.Expression) }
    : { type: "UnaryExpression", operator: "!", argument: node };
}
jsep.hooks.add("after-token", function markBrackets({ node }) {
  if (node && this.expr.slice(0, this.index).trimEnd().endsWith(")")) node.isBracketed = true;
});

export function operatorOf({ operator }: jsep.BinaryExpression): string {
  return Object.hasOwn(SYNONYMS, operator) ? SYNONYMS[operator][0] : operator;
}

export function badCondition(where: string, fault: string): InputError {
  return new InputError(
    `--where ${quote(where)} cannot be read: ${fault}. Write it like this: Age >= 18 and Sex == 'male'. Put text in quotes, and a name with spaces in backticks.`,
  );
}

export function parseCondition(where: string): Condition {
  try {
    return jsep(
      where.replace(/[“”]/g, '"').replace(/[‘’]/g, "'").replace("≥", ">=").replace("≤", "<="),
    ) as Condition;
  } catch (error) {
    throw badCondition(where, (error as Error).message);
  }
}
