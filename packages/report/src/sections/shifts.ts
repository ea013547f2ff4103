import type { Namer } from "@islet/core/schema";
import { brief, percent, significant } from "@islet/pages";
import type { Evaluation } from "@islet/recipes";
import { figure, figures, inSummary, paragraph, type Sections, section, table } from "../blocks.ts";

const MOST_COLUMNS = 20;
const HEADER = ["Shifted column", "What moved", "In development", "Now", "Standardised difference"];

export function shiftsSection({ shifts }: Pick<Evaluation, "shifts">, namer: Namer): Sections {
  if (!shifts) return false;
  const rows = shifts
    .filter(({ shifted }) => shifted)
    .map(({ column, of, development, now, size }) => [
      namer.column(column),
      of === "gaps" ? "share missing" : of === "mean" ? of : `share with ${namer.value(column, of)}`,
      ...[development, now].map(of === "mean" ? significant : percent),
      brief(size),
    ]);
  return section(
    "What has shifted",
    inSummary(table(HEADER, rows) || paragraph("No column has clearly shifted since development.")),
    figures([
      figure("Shift of each column.", "Triangles are clear shifts.", {
        type: "dots",
        x: "Standardised difference",
        rule: 0,
        rows: shifts.slice(0, MOST_COLUMNS).map(({ column, size, shifted }) => ({
          label: namer.column(column),
          value: size,
          flagged: shifted,
        })),
      }),
    ]),
  );
}
