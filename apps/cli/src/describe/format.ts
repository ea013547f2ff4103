import { wrap } from "../text-table.ts";

export function notesOf(notices: readonly string[]): string[] {
  return notices.map((notice) => wrap(`Note: ${notice}`));
}

/** Sections with a blank line between them. */
export function paragraphs(sections: readonly (string | false | undefined)[]): string {
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
