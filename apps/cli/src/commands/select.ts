import { namerFor } from "@islet/core/schema";
import { percent, significant } from "@islet/pages";
import { type Selected, type SelectOptions, select } from "@islet/recipes";
import { notesOf, paragraphs } from "../describe/format.ts";
import { toJson } from "../output.ts";
import { withProgress } from "../progress.ts";
import type { OutputFlags } from "../shared-options.ts";
import { textTable, wrap } from "../text-table.ts";
import { cohortPrinter } from "./study.ts";

function describeSelection({
  method,
  features,
  selected,
  stability,
  resamples,
  notices,
  labels,
}: Selected): string {
  const namer = namerFor(labels);
  const isBoruta = method === "boruta";
  const rows = features.map(({ name, selected: chosen, score, status, zScore, frequency }) => [
    namer.column(name),
    status ?? (chosen ? "selected" : "dropped"),
    significant(score),
    ...(isBoruta ? [zScore?.toFixed(2) ?? ""] : []),
    resamples > 0 ? percent(frequency) : "",
  ]);
  const header = [
    "Feature",
    "Verdict",
    "Score",
    ...(isBoruta ? ["Z-score"] : []),
    resamples > 0 ? "Chosen in resamples" : "",
  ];
  const counts = ["confirmed", "tentative", "rejected"].map(
    (own) => `${features.filter(({ status }) => status === own).length} ${own}`,
  );
  const sentences = [
    `${method} selected ${selected.length} of ${features.length} features${isBoruta ? `: ${counts.join(", ")}` : ""}.`,
    stability === null
      ? ""
      : `Over ${resamples} resamples, the Jaccard stability is ${stability.toFixed(2)}, where 1 is the same choice every time.`,
    `To score a model on selected features, use train --select ${method}: naming them with --features would leak.`,
  ];
  return paragraphs([
    textTable([header, ...rows]),
    wrap(sentences.filter(Boolean).join(" ")),
    ...notesOf(notices, namer),
  ]);
}

export async function runSelect(
  data: string,
  { json, ...options }: SelectOptions & Pick<OutputFlags, "json">,
): Promise<void> {
  const result = await withProgress((onProgress) =>
    select(data, { ...options, onProgress, onCohort: cohortPrinter(json) }),
  );
  process.stdout.write((json ? toJson : describeSelection)(result));
}
