// A result as plain data, from which the terminal's summary and the HTML page are drawn. All its strings are text, never markup.

import type { Figure } from "./figure.ts";

export type Span = string | { readonly style: "strong" | "code"; readonly text: string };
export type Text = readonly Span[];

/** The first cell of each row heads it. */
export interface Table {
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export interface Captioned {
  readonly title: string;
  readonly caption: string;
  readonly figure: Figure;
}

export interface Tile {
  readonly label: string;
  readonly value: string;
  readonly detail: string;
}

/** What a slider shows at one threshold. */
export interface SliderStop {
  readonly threshold: string;
  /** By the heading of each one's row. */
  readonly figures: Readonly<Record<string, string>>;
}

/** A label and its value. With no label, the value continues the fact before it. */
export type Fact = readonly [label: string, value: string];

export type Block = (
  | {
      readonly type: "paragraph";
      /** `author` marks what only a manuscript's author can supply. */
      readonly role?: "lead" | "note" | "warning" | "verbatim" | "author";
      readonly text: Text;
    }
  | { readonly type: "list"; readonly numbered?: boolean; readonly items: readonly Text[] }
  | ({ readonly type: "table" } & Table)
  | { readonly type: "facts"; readonly facts: readonly Fact[] }
  | { readonly type: "tiles"; readonly tiles: readonly Tile[] }
  | {
      readonly type: "figures";
      readonly size?: "small" | "medium" | "wide";
      readonly figures: readonly Captioned[];
    }
  | { readonly type: "scoreCard"; readonly points: Table; readonly totals: Table }
  // Where nothing can move, it is the table of the stop at `start`.
  | {
      readonly type: "slider";
      readonly label: string;
      readonly header: readonly string[];
      readonly stops: readonly SliderStop[];
      readonly start: number;
    }
) & {
  /** Whether the summary has it too, or only the summary. By default, only the full report does. */
  readonly summary?: "too" | "only";
};

/** Where a manuscript puts a section. One with no topic is about the model's performance, and `report` keeps it out. */
export type Topic =
  "flow" | "participants" | "model" | "subgroups" | "sites" | "shifts" | "supplement" | "report";

export interface Section {
  readonly title: string;
  readonly topic?: Topic;
  readonly blocks: readonly Block[];
}

export interface Document {
  /** Such as "model report". */
  readonly kind: string;
  readonly title: string;
  /** The conclusions, which stand before the sections. */
  readonly opening: readonly Block[];
  readonly sections: readonly Section[];
}

export function plainText(text: Text): string {
  return text.map((span) => (typeof span === "string" ? span : span.text)).join("");
}

/** The summary's blocks. The conclusions come last, where a terminal leaves its reader, and a repeated note stands only at its last place. */
export function summaryOf({ opening, sections }: Document): Block[] {
  const blocks = [...sections.flatMap((section) => section.blocks), ...opening].filter(
    ({ summary }) => summary,
  );
  const notes = blocks.map(
    (block) => block.type === "paragraph" && block.role === "note" && plainText(block.text),
  );
  return blocks.filter((_, at) => !notes[at] || notes.lastIndexOf(notes[at]) === at);
}

/** The full report, without the sections that have nothing in it. */
export function inFull(document: Document): Document {
  const kept = (blocks: readonly Block[]): Block[] => blocks.filter(({ summary }) => summary !== "only");
  const sections = document.sections.map((section) => ({ ...section, blocks: kept(section.blocks) }));
  return {
    ...document,
    opening: kept(document.opening),
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}
