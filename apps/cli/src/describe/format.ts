import { printable } from "@islet/core/errors";
import { type Namer, namerFor } from "@islet/core/schema";
import { wrap } from "../text-table.ts";

export function notesOf(notices: readonly string[], namer: Namer = namerFor()): string[] {
  return notices.map((notice) => wrap(`Note: ${printable(namer.text(notice))}`));
}

/** Sections with a blank line between them. */
export function paragraphs(sections: readonly (string | false | undefined)[]): string {
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
