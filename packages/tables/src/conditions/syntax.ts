// A condition as a tree. grammar.peggy makes it.
import { InputError, quote } from "@islet/core/errors";
import { parse } from "../grammar.generated.ts";
import { unitSpelled } from "../time/units.ts";

export type Comparator = "==" | "!=" | "<" | "<=" | ">" | ">=";
export type Arithmetic = "+" | "-" | "*" | "/" | "^";

interface Pair<Type, Operator> {
  readonly type: Type;
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
}

/** It has no type until it meets a column. `text` is as it was typed. */
export type Literal =
  | { readonly type: "number"; readonly text: string; readonly isPercent?: boolean }
  | { readonly type: "text"; readonly text: string };

/** `name` is as it was typed. functions.ts says what it means. */
export interface Call {
  readonly type: "call";
  readonly name: string;
  readonly items: readonly Expression[];
}

export type Expression =
  | Literal
  | Call
  | { readonly type: "name"; readonly name: string; readonly isQuoted?: boolean }
  | { readonly type: "not" | "missing" | "negative" | "abs"; readonly operand: Expression }
  | { readonly type: "among"; readonly operand: Expression; readonly items: readonly Expression[] }
  | Pair<"logic", "and" | "or">
  | Pair<"comparison", Comparator>
  | Pair<"arithmetic", Arithmetic>;

/** Far past real use, and within what the stack can hold. */
const MOST_OPERATORS = 1000;

export function parseCondition(text: string): Expression {
  return parsed(text, `The condition ${quote(text)}`, "Age >= 18 and Sex == 'male'");
}

/** `name` is that of its result. */
export function parseFormula(text: string, name: string): Expression {
  return parsed(
    text,
    `The formula for ${quote(name)}`,
    "0.5 * log(Weight / Height^2) + if(Sex == 'male', 1.2, 0)",
  );
}

function parsed(text: string, what: string, example: string): Expression {
  const fault = (reason: string): InputError =>
    new InputError(
      `${what} cannot be read: ${reason}. Write it like this: ${example}. Put text in quotes, and a name with spaces in backticks.`,
    );
  if ((text.match(/[(!~&|*/^+-]|\b(and|or|not)\b/gi)?.length ?? 0) > MOST_OPERATORS)
    throw fault(`it has over ${MOST_OPERATORS} operators`);
  try {
    return parse(text, { isUnit: unitSpelled });
  } catch (error) {
    const { location, expected, message } = error as Error & {
      location?: { start: { offset: number } };
      expected?: unknown;
    };
    if (!location)
      throw error instanceof RangeError ? fault("it has too many brackets within brackets") : error;
    const rest = text.slice(location.start.offset).trim();
    throw fault(!expected ? message : rest === "" ? "it ends too soon" : `it goes wrong at ${quote(rest)}`);
  }
}

/** A node and all those inside it. */
export function nodesIn(node: Expression): Expression[] {
  const inner = "left" in node ? [node.left, node.right] : "operand" in node ? [node.operand] : [];
  return [node, ...[...inner, ...("items" in node ? node.items : [])].flatMap(nodesIn)];
}

export function namesIn(condition: string): string[] {
  return nodesIn(parseCondition(condition)).flatMap((node) => (node.type === "name" ? node.name : []));
}
