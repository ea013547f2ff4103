// The inputs of a published equation, which has no table to show them. How each name is used says what it is.
import type { Field } from "@islet/core";
import { InputError, listOf, quote } from "@islet/core/errors";
import { ANY_VALUE, foldText } from "@islet/core/schema";
import { categoryMatcher } from "../cells/category-cells.ts";
import { isUsualMissing } from "../cells/missing.ts";
import { asPair, oppositeOf } from "../cells/synonyms.ts";
import { type Definition, isSameName } from "../conditions/definitions.ts";
import { branchesOf, functionOf } from "../conditions/functions.ts";
import { type Expression, nodesIn } from "../conditions/syntax.ts";
import type { Source } from "./resolve.ts";

/** What the user says of the inputs. Each item is a name, = and a list. */
export interface Declarations {
  readonly categories?: readonly string[];
  readonly range?: readonly string[];
}

interface Uses {
  readonly name: string;
  /** The texts that it is compared with. */
  readonly texts: string[];
  isCondition?: boolean;
}

/** The nodes that must be true or false. */
function conditionsIn(node: Expression): Expression[] {
  if (node.type === "not") return [node.operand];
  if (node.type === "logic") return [node.left, node.right];
  return node.type === "call" && functionOf(node) === "if" ? branchesOf(node.items).tests : [];
}

function comparedIn(node: Expression): (readonly [Expression, Expression])[] {
  if (node.type === "among") return node.items.map((item) => [node.operand, item]);
  return node.type === "comparison"
    ? [
        [node.left, node.right],
        [node.right, node.left],
      ]
    : [];
}

/** In the order in which they are first used. */
function usesIn(definitions: readonly Definition[]): Uses[] {
  const nodes = definitions.flatMap(({ tree }) => nodesIn(tree));
  const uses = new Map<string, Uses>();
  for (const node of nodes)
    if (node.type === "name" && !uses.has(foldText(node.name)))
      uses.set(foldText(node.name), { name: node.name, texts: [] });
  for (const { name } of definitions) uses.delete(foldText(name));
  const usesOf = (node: Expression): Uses | undefined =>
    node.type === "name" ? uses.get(foldText(node.name)) : undefined;
  for (const node of nodes) {
    for (const own of conditionsIn(node).map(usesOf)) if (own) own.isCondition = true;
    for (const [one, other] of comparedIn(node)) {
      if (other.type === "text" && !isUsualMissing(other.text)) usesOf(one)?.texts.push(other.text);
      // With no table, a word that has lost its quotes would pass for another input.
      if (
        usesOf(one) &&
        usesOf(other) &&
        other.type === "name" &&
        !other.isQuoted &&
        (node.type === "among" ||
          (node.type === "comparison" && other === node.right && ["==", "!="].includes(node.operator)))
      )
        throw new InputError(
          `Is ${quote(other.name)} a text or an input? Put a text in quotes, and an input in backticks.`,
        );
    }
    if (node.type === "arithmetic" && node.operator === "^" && usesOf(node.left)?.name === "e")
      throw new InputError("Write e^x as exp(x).");
  }
  return [...uses.values()];
}

/** Each item's list, by the input that it names. */
function listsIn(
  option: keyof Declarations,
  given: Declarations,
  uses: readonly Uses[],
): Map<Uses, string[]> {
  const entries = (given[option] ?? []).map((item): [Uses, string[]] => {
    const [, name = item, list = ""] = /^([^=]*)=(.*)$/s.exec(item) ?? [];
    const own = uses.find((input) => isSameName(input.name, name));
    if (!own)
      throw new InputError(
        `\`${option}\` takes an input, = and a list, and ${quote(name)} is no input. The inputs are ${listOf(
          uses.map((input) => quote(input.name)),
          30,
        )}.`,
      );
    const values = Array.from(
      list.matchAll(/\s*"([^"]*)"\s*|[^,]+/g),
      ([value, quoted]) => quoted ?? value.trim(),
    );
    return [own, values.filter(Boolean)];
  });
  return new Map(entries);
}

/** The values that a category may have. Those of a number are undefined. */
function levelsOf(
  { name, texts, isCondition }: Uses,
  declared: readonly string[] | undefined,
): string[] | undefined {
  const all = [...(declared ?? []), ...(declared ? [] : texts)];
  const levels = all.filter((text, at) => all.findIndex((other) => isSameName(other, text)) === at);
  const unlisted = texts.find((text) => categoryMatcher(levels, ".")(text) === undefined);
  if (unlisted !== undefined)
    throw new InputError(
      `The equation compares ${quote(name)} with ${quote(unlisted)}, which \`categories\` does not list.`,
    );
  const blank = levels.find(isUsualMissing);
  if (blank !== undefined)
    throw new InputError(
      `${quote(blank)} means a missing value, so it cannot be a category of ${quote(name)}.`,
    );
  if (levels.length > 1) return levels;
  if (levels.length === 0 && !declared) return isCondition ? ["no", "yes"] : undefined;
  const opposite = oppositeOf(levels[0] ?? "");
  if (opposite !== undefined) return [...levels, opposite];
  throw new InputError(
    `What else can ${quote(name)} be? List all its values, as in \`categories\` ${quote(`${name}=${levels[0] ?? "a"},other`)}, so that a slip in a table is not taken for one of them.`,
  );
}

function rangeOf(name: string, texts: readonly string[] | undefined): [number, number] {
  if (!texts) return ANY_VALUE;
  const [low, high] = texts.map(Number);
  if (texts.length === 2 && low < high && Number.isFinite(high - low)) return [low, high];
  throw new InputError(
    `Write \`range\` as ${quote(`${name}=30,74`)}, with the least value and then the greatest.`,
  );
}

export function inputsOfEquation(
  definitions: readonly Definition[],
  given: Declarations,
): (Source & { field: Field })[] {
  const uses = usesIn(definitions);
  const [categories, ranges] = [listsIn("categories", given, uses), listsIn("range", given, uses)];
  return uses.map((own) => {
    const { name } = own;
    const levels = levelsOf(own, categories.get(own));
    const common = { name, gaps: 0, unseen: true };
    const number = { ...common, type: "number", mean: 0, sd: 0 } as const;
    if (!levels) return { name, field: { ...number, range: rangeOf(name, ranges.get(own)) } };
    if (ranges.has(own)) throw new InputError(`${quote(name)} is a category, so it has no \`range\`.`);
    // As a number, a yes or no is read from 1 and 0 as well as from words.
    if (asPair(levels) && !levels.some((level) => /^(pos|neg|[+-]ve)/i.test(level)))
      return { name, isFlag: true, isClosed: true, field: { ...number, range: [0, 1], pair: [0, 1] } };
    const shares = levels.map(() => 0);
    return {
      name,
      levels,
      isClosed: true,
      field: { ...common, type: "category", categories: levels, shares },
    };
  });
}
