import type { ModelMetadata } from "@islet/core";
import type { Card } from "@islet/core/schema";

export function element<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

type PageModel = Pick<ModelMetadata, "schema" | "threshold" | "times"> & {
  readonly fingerprint: string;
  readonly card?: Card;
  readonly horizons?: readonly { readonly horizon: number; readonly text: string }[];
};

const model: PageModel = JSON.parse(element("model").textContent as string);
export const { schema, threshold, fingerprint, card } = model;
export const horizons = model.horizons ?? [];
export const times = model.times ?? [];
export const { fields } = schema;
