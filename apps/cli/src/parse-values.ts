// What is typed after an option.
import { InvalidArgumentError } from "commander";

export function parseNumber(text: string): number {
  if (text.trim() === "" || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError("It must be a number.");
  return Number(text);
}

export function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (Number.isSafeInteger(parseNumber(text)) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

export function parseShare(text: string): number {
  if (parseNumber(text) > 0 && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError("It must lie between 0 and 1.");
}

/** Items between commas, added to those of an earlier use. Double quotes protect a comma in a name. */
export function parseList(text: string, earlier: string[] = []): string[] {
  const items = Array.from(
    text.matchAll(/\s*"([^"]*)"\s*|[^,]+/g),
    ([item, quoted]) => quoted ?? item.trim(),
  );
  return [...earlier, ...items];
}

/** COLUMN=CODES stays whole, since only the table can say where its name ends. */
export function parseMissing(text: string, earlier: string[] = []): string[] {
  return /[^<>=\s,]\s*=/.test(text) ? [...earlier, text] : parseList(text, earlier);
}

function parseValue(text: string): unknown {
  for (const json of [text, text.toLowerCase(), `[${text}]`]) {
    try {
      return JSON.parse(json);
    } catch {}
  }
  return text.includes(",") ? parseList(text) : text.toLowerCase();
}

export function parseSetting(text: string, earlier: Record<string, unknown> = {}): Record<string, unknown> {
  const [, key, value] = /^\s*([^=\s]+)\s*=(.+)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError("Write it as key=value, such as epochs=20.");
  return { ...earlier, [key]: parseValue(value.trim()) };
}

/** For an option that may be given several times. */
export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** For an option whose second use could be meant to add to the first, which it would replace. */
export function onlyOnce(remedy: string): (text: string, earlier?: string) => string {
  return (text, earlier) => {
    if (earlier === undefined || earlier === text) return text;
    throw new InvalidArgumentError(`It can be given only once. ${remedy}`);
  };
}
