// What is typed after a flag, or into a box.

import { InputError } from "@islet/core/errors";
import { z } from "zod";
import { itemsOf } from "./flags.ts";
import { aboutOption, layersOf } from "./option.ts";

/** Items between commas. Double quotes protect a comma in a name. */
function parseList(text: string): string[] {
  return Array.from(text.matchAll(/\s*"([^"]*)"\s*|[^,]+/g), ([item, quoted]) => quoted ?? item.trim());
}

function parseValue(text: string): unknown {
  for (const json of [text, text.toLowerCase(), `[${text}]`]) {
    try {
      return JSON.parse(json);
    } catch {}
  }
  return text.includes(",") ? parseList(text) : text.toLowerCase();
}

function parseSetting(text: string): Record<string, unknown> {
  const [, key, value] = /^\s*([^=\s]+)\s*=(.+)$/s.exec(text) ?? [];
  if (key === undefined) throw new InputError("Write it as key=value, such as epochs=20.");
  return { [key]: parseValue(value.trim()) };
}

/** The value that the text gives an option, added to that of an `earlier` use. It is not yet checked. Text stays text, unless the option takes only a number there. */
export function valueTyped(schema: z.ZodType, text: string, earlier?: unknown): unknown {
  const { typed, once } = aboutOption(schema) ?? {};
  if (typed === "settings") return { ...Object(earlier), ...parseSetting(text) };
  if (once && earlier !== undefined && earlier !== text)
    throw new InputError(`It can be given only once. ${once}`);
  // COLUMN=CODES stays whole, since only the table can say where its name ends.
  if (typed === "repeated" || (typed === "codes" && /[^<>=\s,]\s*=/.test(text)))
    return [...itemsOf(earlier), text];
  if (layersOf(schema).some((layer) => layer instanceof z.ZodArray))
    return [...itemsOf(earlier), ...parseList(text)];
  return schema.safeParse(text).success || text.trim() === "" ? text : Number(text);
}
