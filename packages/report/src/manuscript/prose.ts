import { flatten, type Some } from "../blocks.ts";

export const sentences = (...all: Some<string>[]): string => flatten<string>(all).join(" ");

const LIST = new Intl.ListFormat("en-GB");
/** "a, b and c". */
export const inWords = (items: Some<string>): string => LIST.format(flatten<string>(items));

/** A report tells its reader which option to try, and a paper does not. Text in quotes is the user's. */
export function withoutAdvice(text: string): string {
  const isAdvice = (sentence: string): boolean =>
    /(^|[\s(])--[a-z]|`\w+(: false)?`|"islet \w+"/.test(sentence.replace(/"(?!islet )[^"]*"/g, ""));
  return text
    .split(/(?<=[.?]) (?=[A-Z"`-])/)
    .filter((sentence) => !isAdvice(sentence))
    .join(" ");
}

/** A report points to rows of the user's file, and a paper does not, nor does it count a few of them. */
export function withoutRows(text: string): string {
  return text
    .replace(/ \(rows? \d[^)]*\)/g, "")
    .replace(/^[1-4] (row|patient)s? had/, "Fewer than 5 $1s had");
}
