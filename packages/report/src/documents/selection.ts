import { namerFor } from "@islet/core/schema";
import { percent, significant } from "@islet/pages";
import type { Selected } from "@islet/recipes";
import { flatten, paragraph, table } from "../blocks.ts";
import type { Block } from "../document.ts";
import { noticeLines } from "../sections/findings.ts";

export function selectionBlocks(result: Selected): Block[] {
  const { method, features, selected, stability, resamples, notices } = result;
  const namer = namerFor(result.labels);
  // Boruta, unlike a ranking, gives each feature a verdict.
  const hasVerdicts = features.some(({ status }) => status);
  const rows = features.map(({ name, selected: chosen, score, status, zScore, frequency }) => [
    namer.column(name),
    status ?? (chosen ? "selected" : "dropped"),
    significant(score),
    ...(hasVerdicts ? [zScore?.toFixed(2) ?? ""] : []),
    resamples > 0 ? percent(frequency) : "",
  ]);
  const header = [
    "Feature",
    "Verdict",
    "Score",
    ...(hasVerdicts ? ["Z-score"] : []),
    resamples > 0 ? "Chosen in resamples" : "",
  ];
  const counts = ["confirmed", "tentative", "rejected"].map(
    (verdict) => `${features.filter(({ status }) => status === verdict).length} ${verdict}`,
  );
  const sentences = [
    `${method} selected ${selected.length} of ${features.length} features${hasVerdicts ? `: ${counts.join(", ")}` : ""}.`,
    stability !== null &&
      `Over ${resamples} resamples, the Jaccard stability is ${stability.toFixed(2)}, where 1 is the same choice every time.`,
    `To score a model on selected features, use train --select ${method}: naming them with --features would leak.`,
  ];
  return flatten<Block>([
    table(header, rows),
    paragraph(sentences.filter(Boolean).join(" ")),
    noticeLines(notices.map(namer.text)),
  ]);
}
