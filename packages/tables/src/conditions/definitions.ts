// The option `derive`: each item gives a name to an expression.

import { InputError, quote } from "@islet/core/errors";
import type { Formulas } from "@islet/core/formulas";
import { foldText } from "@islet/core/schema";
import { type Expression, nodesIn, parseFormula } from "./syntax.ts";

export interface Definition {
  readonly name: string;
  /** As it was typed. */
  readonly expression: string;
  readonly tree: Expression;
}

const DEFINITION = /^\s*(?:`([^`]+)`|([\p{L}_][\p{L}\p{M}\p{N}_.]*))\s*=(?!=)(.*)$/su;

export const isSameName = (one: string, other: string): boolean => foldText(one) === foldText(other);

export function namesInTree(tree: Expression): string[] {
  return nodesIn(tree).flatMap((node) => (node.type === "name" ? node.name : []));
}

export function parseDefinitions(texts: string | readonly string[] = []): Definition[] {
  const definitions = [texts].flat().map((text) => {
    const [, quoted, name = quoted, expression] = DEFINITION.exec(text) ?? [];
    if (name === undefined)
      throw new InputError(
        `\`derive\` takes a name, = and a formula, such as "bmi = weight / height^2", and not ${quote(text)}. Put a name with spaces in backticks.`,
      );
    return { name, expression: expression.trim(), tree: parseFormula(expression.trim(), name) };
  });
  for (const [at, { name, tree }] of definitions.entries()) {
    if (definitions.findIndex((other) => isSameName(other.name, name)) < at)
      throw new InputError(`\`derive\` defines ${quote(name)} twice. Give each a name of its own.`);
    const early = definitions
      .slice(at)
      .find((own) => namesInTree(tree).some((used) => isSameName(used, own.name)));
    if (early)
      throw new InputError(
        early.name === name
          ? `The formula for ${quote(name)} uses that same name. Give the new column another.`
          : `The formula for ${quote(name)} uses ${quote(early.name)}, which is defined after it. Change their order.`,
      );
  }
  return definitions;
}

/** A saved model's derived columns, as `derive` would give them. */
export function definitionsOf({ derived = [] }: Formulas): string[] {
  return derived.map(({ name, expression }) => `\`${name}\` = ${expression}`);
}
