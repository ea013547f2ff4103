// Options as they are typed at a command line.
import type { z } from "zod";
import { COMMAND_OPTIONS } from "./commands.ts";
import { type About, aboutOption } from "./option.ts";

type Options = Readonly<Record<string, unknown>>;

/** The first command that has an option of this name says what it is. */
export function schemaOf(key: string): z.ZodType | undefined {
  return Object.values(COMMAND_OPTIONS)
    .flatMap((options) => Object.entries(options))
    .find(([name]) => name === key)?.[1];
}

export function aboutKey(key: string): About | undefined {
  const schema = schemaOf(key);
  return schema && aboutOption(schema);
}

/** With no dashes in front. */
export function flagName(key: string, about = aboutKey(key)): string {
  return about?.flag || key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function shellWord(text: string): string {
  if (text.includes("'") && !/["$`\\!]/.test(text)) return `"${text}"`;
  return /^[\w.,:=/@+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A list of an option's items. An object's entries become `key=value`. */
export function itemsOf(value: unknown): string[] {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    return [value ?? []].flat().map(String);
  return Object.entries(value).map(
    ([key, inner]) => `${key}=${inner?.constructor === Object ? JSON.stringify(inner) : inner}`,
  );
}

/** The words of a command line that give these options. */
export function flagsFor(options: Options): string {
  const flags = Object.entries(options).flatMap(([key, value]) => {
    const flag = flagName(key);
    if (value === undefined) return [];
    if (typeof value === "boolean") return value ? `--${flag}` : `--no-${flag}`;
    const items = itemsOf(value);
    if (aboutKey(key)?.typed) return items.map((item) => `--${flag} ${shellWord(item)}`);
    const list = Array.isArray(value)
      ? items.map((item) => (/,|^\s|\s$/.test(item) ? `"${item}"` : item))
      : items;
    return `--${flag} ${shellWord(list.join())}`;
  });
  return flags.join(" ");
}
