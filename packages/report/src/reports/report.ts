import { readFileSync } from "node:fs";
import { htmlDocument } from "../document.ts";
import type { Content } from "../html.ts";

export function report(kind: string, title: string, ...body: Content[]): string {
  return htmlDocument({
    kind,
    title,
    body,
    script: readFileSync(new URL(import.meta.resolve("#dist/bundles/main.js")), "utf8"),
  });
}
