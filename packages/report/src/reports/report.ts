import type { Content } from "@islet/pages";
import { htmlDocument } from "@islet/pages";
import { FIGURES_SCRIPT } from "../figures-script.generated.ts";

export function report(kind: string, title: string, ...body: Content[]): string {
  return htmlDocument({ kind, title, body, script: FIGURES_SCRIPT });
}
