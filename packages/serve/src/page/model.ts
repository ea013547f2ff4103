import type { ModelMetadata } from "@islet/core";

export function element<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

type PageModel = Pick<ModelMetadata, "schema" | "threshold"> & { readonly fingerprint: string };

export const { schema, threshold, fingerprint }: PageModel = JSON.parse(
  element("model").textContent as string,
);
export const { fields } = schema;
