import type { ModelMetadata } from "@islet/core";
import type { Card } from "@islet/core/schema";
import type { OutcomeWording } from "../outcomes/outcome-wording.ts";

export function element<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function tag(name: string, ...content: (string | Node)[]): HTMLElement {
  const made = document.createElement(name);
  made.append(...content);
  return made;
}

type PageModel = Pick<ModelMetadata, "schema" | "threshold" | "times"> & {
  readonly fingerprint: string;
  readonly card?: Card;
  readonly horizons: OutcomeWording["horizons"];
  readonly levels: OutcomeWording["levels"];
};

const model: PageModel = JSON.parse(element("model").textContent ?? "");
export const { schema, threshold, fingerprint, card, horizons, levels } = model;
export const times = model.times ?? [];
export const { fields } = schema;
