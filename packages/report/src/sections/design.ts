// What is said of clusters, strata and counts.
import { countOf } from "@islet/core/errors";
import { count } from "@islet/pages";
import type { CohortSummary } from "@islet/recipes";

type Design = Pick<CohortSummary, "sampling" | "counts" | "patients">;
type Name = (column: string) => string;

/** With fewer clusters, intervals by linearisation tend to be too narrow. */
const FEW_CLUSTERS = 30;

/** "62 clusters by PSU, within 29 strata by stratum". */
export function samplingText({ sampling }: Design, name: Name): string {
  if (!sampling) return "";
  const { clusterColumn, strataColumn, clusters = 0, strata } = sampling;
  return [
    clusterColumn !== undefined && `${countOf(clusters, "cluster")} by ${name(clusterColumn)}`,
    strataColumn !== undefined &&
      `${count(strata)} ${strata === 1 ? "stratum" : "strata"} by ${name(strataColumn)}`,
  ]
    .filter(Boolean)
    .join(", within ");
}

export function countsText({ counts, patients }: Design, name: Name): string {
  return counts
    ? `${countOf(counts.rows, "row")} stand for ${countOf(patients, "patient")}, by ${name(counts.column)}`
    : "";
}

export function designSentences(design: Design, name: Name): string[] {
  const { clusters, strata = 0, lonelyStrata = 0, merged } = design.sampling ?? {};
  return [
    design.counts && `${countsText(design, name)}. Each counts as a row in every other figure.`,
    design.sampling &&
      `The intervals are design-based, for ${samplingText(design, name)}${clusters ? `, on ${countOf(clusters - strata, "degree")} of freedom` : ""}.`,
    lonelyStrata > 0 &&
      `Strata with one ${clusters ? "cluster" : "patient"}: ${count(lonelyStrata)}. Each is measured against the mean of all, which errs toward wide intervals.`,
    merged && `Clusters that were merged into another, with which they share a patient: ${count(merged)}.`,
    clusters &&
      clusters < FEW_CLUSTERS &&
      `With fewer than ${FEW_CLUSTERS} clusters, the intervals are rough.`,
  ].filter((sentence) => typeof sentence === "string");
}
