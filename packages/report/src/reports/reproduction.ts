import { html } from "@islet/pages";
import type { Reproduction } from "@islet/recipes";
import { figures, list, section, table } from "../parts.ts";
import { paperTables } from "../rows.ts";
import { lossFigure } from "../sections/model.ts";
import { report } from "./report.ts";

export function reproductionReport({ title, full, rows, lossCurves, notes }: Reproduction): string {
  const { protocols, tables } = paperTables(rows);
  return report(
    "reproduction",
    title,
    html`<p class="lead">Each figure is given as published, as replicated by the protocol that comes nearest to it, and leak-free. Only the last is a true score.
    That a protocol reproduces a figure does not show that the authors used it.${full ? "" : " This run used fewer folds and members than the paper, so differences of a point or two mean nothing."}</p>`,
    protocols.length > 0 &&
      html`<ol>${protocols.map((protocol) => html`<li>A wrong protocol: ${protocol}.</li>`)}</ol>`,
    list(notes),
    tables.map(([dataset, lines]) =>
      section(dataset, table(["Model", "Metric", "Published", "Replicated", "Leak-free"], lines)),
    ),
    section("Loss curves, leak-free", figures(lossCurves.map(lossFigure))),
  );
}
