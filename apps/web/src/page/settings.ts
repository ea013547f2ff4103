// What the user has chosen, as the library's options, and as the command that would do the same.
import type { Answer } from "@islet/core/errors";
import type { Labels } from "@islet/core/schema";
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
  return [settings[key] ?? []].flat().map(String);
}

/** The changes that a choice makes: its lists are added to those that are there. */
export function changesBy({ change: options }: Answer, settings: Settings): Settings {
  return Object.fromEntries(
    Object.entries(options).map(([key, value]) => [
      key,
      Array.isArray(value) ? [...new Set([...listIn(settings, key), ...value])] : value,
    ]),
  );
}

const shellWord = (text: string): string =>
  /^[\w.,:=/@+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
/** A name that starts with a dash is no flag. */
const path = (name: string): string => shellWord(name.replace(/^-/, "./-"));

export const LABELS_FILE = "labels.csv";

export function commandLine(
  command: string,
  files: readonly Upload[],
  settings: Settings,
  visits?: Upload,
): string {
  const flags = Object.entries(settings).flatMap(([key, value]) => {
    const flag = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (typeof value === "boolean") return value ? `--${flag}` : `--no-${flag}`;
    if (key === "labels") return `--labels ${LABELS_FILE}`;
    if (key === "missing") return listIn(settings, key).map((own) => `--missing ${shellWord(own)}`);
    return `--${flag} ${shellWord(Array.isArray(value) ? value.map((item) => (/,|^\s|\s$/.test(item) ? `"${item}"` : item)).join() : String(value))}`;
  });
  return [
    "islet",
    command,
    ...files.map(({ name }) => path(name)),
    ...(visits ? [`--visits ${path(visits.name)}`] : []),
    ...flags,
  ].join(" ");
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
