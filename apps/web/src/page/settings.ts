// What the user has chosen, as the library's options, and as the command that would do the same.

import type { Labels } from "@islet/core/schema";
import { flagsFor, itemsOf, shellWord } from "@islet/plan";
import { csvLines } from "@islet/tables/csv";

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export type Settings = Readonly<Record<string, unknown>>;

/** An empty value removes its option. */
export type Change = (changes: Settings) => void;

export function changed(settings: Settings, changes: Settings): Settings {
  const isGiven = (value: unknown): boolean =>
    value !== undefined && value !== "" && !(Array.isArray(value) && value.length === 0);
  return Object.fromEntries(
    Object.entries({ ...settings, ...changes }).filter(([, value]) => isGiven(value)),
  );
}

export function listIn(settings: Settings, key: string): string[] {
  return itemsOf(settings[key]);
}

/** A name that starts with a dash is no flag. */
const path = (name: string): string => name.replace(/^-/, "./-");

export const PLAN_FILE = "study.yaml";
export const LABELS_FILE = "labels.csv";

export function commandLine(
  command: string,
  files: readonly Upload[],
  settings: Settings,
  visits?: Upload,
): string {
  // Only a plan can hold these.
  if (settings.columns || typeof settings.model === "object") return `islet ${command} --plan ${PLAN_FILE}`;
  const flags = flagsFor(
    changed({ visits: visits && path(visits.name), ...settings }, { labels: settings.labels && LABELS_FILE }),
  );
  return ["islet", command, ...files.map(({ name }) => shellWord(path(name))), flags].join(" ").trim();
}

export function labelsCsv(labels: Labels): string {
  return csvLines([
    ["column", "label", "unit"],
    ...Object.entries(labels).map(([column, { label, unit }]) => [column, label, unit]),
  ]);
}

export function download(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
