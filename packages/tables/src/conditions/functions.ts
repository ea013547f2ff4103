// The functions of the language, beside abs() and missing(): their spellings, and what each must be given.
import { InputError, quote } from "@islet/core/errors";
import type { Call, Expression } from "./syntax.ts";

export type FunctionName = keyof typeof FUNCTIONS;

const isOne = (count: number): boolean => count === 1;
const isSeveral = (count: number): boolean => count > 1;

/** For each: whether it takes so many operands, an example, and its other spellings. */
const FUNCTIONS = {
  log: [isOne, "log(x), which is the natural logarithm, or as log10(x) or log2(x)", "ln"],
  log10: [isOne, "log10(x)"],
  log2: [isOne, "log2(x)"],
  exp: [isOne, "exp(x)"],
  sqrt: [isOne, "sqrt(x)"],
  logistic: [isOne, "logistic(x)", "expit", "plogis"],
  min: [isSeveral, "min(x, 1)", "pmin", "least"],
  max: [isSeveral, "max(x, 1)", "pmax", "greatest"],
  if: [
    (count: number) => count > 1 && count % 2 === 1,
    "if(condition, value, otherwise), with any more pairs of a condition and a value before the last",
    "ifelse",
    "case",
  ],
  cut: [isSeveral, "cut(x, 18.5, 25, 30)"],
} as const;

/** The function that a call means. */
export function functionOf({ name, items }: Call): FunctionName {
  const names = Object.keys(FUNCTIONS) as FunctionName[];
  const found = names.find((own) =>
    [own, ...FUNCTIONS[own].slice(2)].some((spelling) => spelling === name.toLowerCase()),
  );
  if (!found)
    throw new InputError(
      `There is no function ${quote(name)}. The functions are abs, missing, ${names.join(", ")}. To multiply, write *.`,
    );
  const [takes, example] = FUNCTIONS[found];
  if (!takes(items.length)) throw new InputError(`Write ${name}() as ${example}.`);
  return found;
}

/** Each band holds its lower end, as a BMI of 25 is overweight. */
export function bandsOf([, ...ends]: readonly Expression[]): { cuts: number[]; levels: string[] } {
  const cuts = ends.map((end) =>
    end.type === "number" ? Number(end.text) / (end.isPercent ? 100 : 1) : Number.NaN,
  );
  if (!cuts.every((cut, at) => cut > (cuts[at - 1] ?? -Infinity)))
    throw new InputError("The cuts of cut() must be numbers in rising order, as in cut(x, 18.5, 25, 30).");
  const texts = ends.map((end) => (end.type === "number" ? end.text + (end.isPercent ? "%" : "") : ""));
  const levels = texts.map((text, at) => `${at > 0 ? `${texts[at - 1]} to ` : ""}under ${text}`);
  return { cuts, levels: [...levels, `${texts.at(-1)} or more`] };
}

/** The conditions of an if(), and its values, of which there is one more. */
export function branchesOf(items: readonly Expression[]): { tests: Expression[]; values: Expression[] } {
  const isTest = (at: number): boolean => at % 2 === 0 && at < items.length - 1;
  return { tests: items.filter((_, at) => isTest(at)), values: items.filter((_, at) => !isTest(at)) };
}

/** The texts that an if() chooses among, each once, or nothing if it gives numbers. */
export function textsGivenBy(node: Expression): string[] | undefined {
  if (node.type === "text") return [node.text];
  if (node.type !== "call" || functionOf(node) !== "if") return undefined;
  const given = branchesOf(node.items).values.map(textsGivenBy);
  if (given.every((texts) => texts !== undefined)) return [...new Set(given.flat())];
  if (given.some(Boolean)) throw new InputError("The values of if() must all be numbers, or all be texts.");
  return undefined;
}
