import { groupBy } from "@islet/numeric";
import { decimal } from "@islet/pages";
import type { ReproducedRow, Reproduction } from "@islet/papers";
import {
  type Blocks,
  document,
  figures,
  inSummary,
  lead,
  list,
  onlyInSummary,
  paragraph,
  section,
  table,
} from "../blocks.ts";
import type { Document } from "../document.ts";
import { noticeLines } from "../sections/findings.ts";
import { lossFigure } from "../sections/model.ts";

/** A paper's figure, or nothing where there is none. */
function paperFigure(value: number | null, metric: string): string {
  if (value === null || Number.isNaN(value)) return "";
  return metric === "selected" ? String(value) : decimal(value);
}

/** A replicated figure has the number of its wrong protocol among `protocols`. */
function paperTable(dataset: string, rows: readonly ReproducedRow[], protocols: readonly string[]): Blocks {
  return table(
    [dataset, "Metric", "Published", "Replicated", "Leak-free"],
    rows.map(({ model, metric, published, replicated, leakFree, protocol }, at) => [
      model === rows[at - 1]?.model ? "" : model,
      metric,
      paperFigure(published, metric),
      `${paperFigure(replicated, metric)}${protocol ? ` [${protocols.indexOf(protocol) + 1}]` : ""}`,
      paperFigure(leakFree, metric),
    ]),
  );
}

export function reproductionDocument({ title, full, rows, lossCurves, notes }: Reproduction): Document {
  const protocols = [...new Set(rows.flatMap(({ protocol }) => protocol ?? []))];
  return document(
    "reproduction",
    title,
    [
      inSummary(
        lead([
          "Each figure is given as published, as replicated by the protocol that comes nearest to it, and leak-free. Only the last is a true score. ",
          "That a protocol reproduces a figure does not show that the authors used it.",
          !full &&
            " This run used fewer folds and members than the paper, so differences of a point or two mean nothing. --full uses the paper's.",
        ]),
        list(
          protocols.map((protocol) => `A wrong protocol: ${protocol}.`),
          true,
        ),
      ),
      list(notes),
      noticeLines(notes),
    ],
    section(title, onlyInSummary(paragraph(title))),
    Array.from(
      groupBy(rows, ({ dataset }) => dataset),
      ([dataset, found]) => section(dataset, inSummary(paperTable(dataset, found, protocols))),
    ),
    section("Loss curves, leak-free", inSummary(figures(lossCurves.map(lossFigure)))),
  );
}
