import type { Namer } from "@islet/core/schema";
import { type Content, html } from "@islet/pages";
import type { Evaluation } from "@islet/recipes";
import { figure, figures, section, table } from "../parts.ts";
import { NO_SHIFT, SHIFT_HEADER, shiftRows } from "../rows.ts";

const MOST_COLUMNS = 20;

export function shiftsSection({ shifts }: Pick<Evaluation, "shifts">, namer: Namer): Content {
  if (!shifts) return false;
  return section(
    "What has shifted",
    table(SHIFT_HEADER, shiftRows({ shifts }, namer)) || html`<p>${NO_SHIFT}</p>`,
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
