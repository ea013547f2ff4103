// How sections are written. What is false, undefined or empty is left out, so a part is optional with `&&`.

import type { Block, Captioned, Document, Section, Span, Table, Text, Topic } from "./document.ts";
import type { Figure } from "./figure.ts";

/** Any number of items, in lists of any depth. */
export type Some<Item> = Item | false | undefined | "" | readonly Some<Item>[];
export type Blocks = Some<Block>;
export type Sections = Some<Section>;

const isList = <Item>(some: Some<Item>): some is readonly Some<Item>[] => Array.isArray(some);

export function flatten<Item>(some: Some<Item>): Item[] {
  if (isList(some)) return some.flatMap((part) => flatten<Item>(part));
  return some ? [some] : [];
}

export function document(kind: string, title: string, opening: Blocks, ...sections: Sections[]): Document {
  return { kind, title, opening: flatten<Block>(opening), sections: flatten<Section>(sections) };
}

export function section(title: string, ...blocks: Blocks[]): Section {
  return { title, blocks: flatten<Block>(blocks) };
}

/** Gives a topic to those that have none. */
export function about(topic: Topic, ...sections: Sections[]): Section[] {
  return flatten<Section>(sections).map((own) => ({ topic, ...own }));
}

/** These are in the terminal's summary as well as in the report. */
export function inSummary(...blocks: Blocks[]): Block[] {
  return flatten<Block>(blocks).map((block) => ({ ...block, summary: "too" }));
}

export function onlyInSummary(...blocks: Blocks[]): Block[] {
  return flatten<Block>(blocks).map((block) => ({ ...block, summary: "only" }));
}

export const strong = (text: string): Span => ({ style: "strong", text });
export const code = (text: string): Span => ({ style: "code", text });

/** A template for a text with `strong` or `code` in it. */
export function styled(parts: TemplateStringsArray, ...values: Some<Span>[]): Text {
  return flatten<Span>(parts.map((part, at) => [part, values[at]]));
}

function paragraphAs(role?: Extract<Block, { type: "paragraph" }>["role"]): (spans: Some<Span>) => Blocks {
  return (spans) => {
    const text = flatten<Span>(spans);
    return text.length > 0 && { type: "paragraph", role, text };
  };
}

export const paragraph = paragraphAs();
export const lead = paragraphAs("lead");
export const note = paragraphAs("note");
export const warning = paragraphAs("warning");
export const forAuthor = paragraphAs("author");
export const verbatim = paragraphAs("verbatim");

export function list(texts: readonly Some<Span>[], numbered = false): Blocks {
  const items = texts.filter(Boolean).map((text) => flatten<Span>(text));
  return items.length > 0 && { type: "list", numbered, items };
}

export function table(
  header: Table["header"],
  all: readonly (readonly string[] | false | undefined)[],
): Blocks {
  const rows = all.flatMap((row) => (row ? [row] : []));
  return rows.length > 0 && { type: "table", header, rows };
}

export function figure(title: string, caption: string, data: Figure): Captioned {
  return { title, caption, figure: data };
}

export function figures(items: Some<Captioned>, size?: Extract<Block, { type: "figures" }>["size"]): Blocks {
  const drawn = flatten<Captioned>(items);
  return drawn.length > 0 && { type: "figures", size, figures: drawn };
}
