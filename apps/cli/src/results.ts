import { join } from "node:path";
import { printable } from "@islet/core/errors";
import { htmlOf } from "@islet/report";
import { type Document, summaryOf } from "@islet/report/documents";
import { withFlags } from "./messages.ts";
import { type Content, checkOutputs, type OutputFlags, toJson, writeFiles } from "./output.ts";
import { type LabelledProgress, withProgress } from "./progress.ts";

import { terminalText } from "./terminal.ts";

export interface ResultFlags extends OutputFlags {
  /** A folder for the JSON and the report. */
  readonly out?: string;
  readonly manuscript?: boolean;
  readonly visits?: unknown;
  readonly labels?: unknown;
}

/** How one command's result is shown and kept. */
export interface Presentation<Result> {
  /** The JSON file's name, without its extension. */
  readonly name: string;
  /** Files that the command reads, which must not be replaced. */
  readonly inputs: readonly unknown[];
  /** Other files to write. */
  readonly others?: readonly (readonly [path: string, content: () => Content | Promise<Content>])[];
  document(result: Result): Document;
  manuscript?(result: Result): Promise<Uint8Array>;
}

/** Checks the output paths, does the work, writes every file or none, and prints the result. */
export async function present<Result extends object>(
  { out, force, json, visits, labels, manuscript }: ResultFlags,
  presentation: Presentation<Result>,
  work: (onProgress: (progress: LabelledProgress) => void) => Promise<Result>,
): Promise<void> {
  const inputs = [...presentation.inputs, visits, labels];
  const { name, others = [] } = presentation;
  const kept = out === undefined ? [] : [join(out, `${name}.json`), join(out, "report.html")];
  const paper = manuscript ? [join(out ?? ".", "manuscript.docx")] : [];
  const paths = [...others.map(([path]) => path), ...paper, ...kept];
  checkOutputs(paths, force, inputs);
  const result = withFlags(await withProgress(work));
  const document = presentation.document(result);
  const contents = [
    ...(await Promise.all(others.map(([, content]) => content()))),
    ...(manuscript && presentation.manuscript ? [await presentation.manuscript(result)] : []),
    ...(out === undefined ? [] : [toJson(result), htmlOf(document)]),
  ];
  // Another run may have written there in the meantime.
  checkOutputs(paths, force, inputs);
  await writeFiles(new Map(paths.map((path, at) => [path, contents[at]])));

  process.stdout.write(json ? toJson(result) : terminalText(summaryOf(document)));
  const written = paths.filter((path) => path !== kept[1]).map(printable);
  if (!json && written.length > 0) console.log(`\nWrote ${written.join(", ")}`);
  if (!json && out !== undefined) console.log(`The report is ${printable(kept[1])}`);
}
