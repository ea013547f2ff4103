import { decimal } from "@islet/pages";
import { type LossCurve, type ReproduceOptions, type Reproduction, reproduce } from "@islet/recipes";
import { paperTables, reproductionReport } from "@islet/report";
import { notesOf, paragraphs } from "../describe/format.ts";
import { withProgress } from "../progress.ts";
import { present, type ResultFlags } from "../results.ts";
import { textTable, wrap } from "../text-table.ts";

const BARS = "▁▂▃▄▅▆▇█";
const CURVE_WIDTH = 20;

function sparkline(losses: readonly number[], least: number, greatest: number): string {
  const shown = losses.filter((_, epoch) => epoch % Math.ceil(losses.length / CURVE_WIDTH) === 0);
  const bars = shown.map(
    (loss) => BARS[Math.round(((loss - least) / (greatest - least || 1)) * (BARS.length - 1))],
  );
  return `${decimal(losses[0])} ${bars.join("")} ${decimal(losses[losses.length - 1])}`;
}

function curvesTable(curves: readonly LossCurve[]): string {
  const rows = curves.map(({ label, training, validation }) => {
    const [least, greatest] = [Math.min(...training, ...validation), Math.max(...training, ...validation)];
    return [label, sparkline(training, least, greatest), sparkline(validation, least, greatest)];
  });
  return textTable([["Loss by epoch, leak-free", "Training", "Held out"], ...rows]);
}

function describeReproduction({ title, full, rows, lossCurves, notes }: Reproduction): string {
  const { protocols, tables } = paperTables(rows);
  return paragraphs([
    wrap(`${title}${full ? "" : " (fewer folds and runs than the paper; --full uses its own)"}`),
    ...tables.map(([dataset, lines]) =>
      textTable([[dataset, "", "Published", "Replicated", "Leak-free"], ...lines]),
    ),
    protocols.map((protocol, at) => wrap(`[${at + 1}] A wrong protocol: ${protocol}.`)).join("\n"),
    protocols.length > 0 &&
      wrap("That a protocol reproduces a figure does not show that the authors used it."),
    lossCurves.length > 0 && curvesTable(lossCurves),
    ...notesOf(notes),
  ]);
}

export async function runReproduce(paper: string, flags: ReproduceOptions & ResultFlags): Promise<void> {
  const { out, force, json, ...options } = flags;
  const presentation = {
    name: "reproduction",
    inputs: [],
    describe: describeReproduction,
    report: reproductionReport,
  };
  await present(flags, presentation, () =>
    withProgress((onProgress) => reproduce(paper, { ...options, onProgress })),
  );
}
