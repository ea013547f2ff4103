import { InputError } from "@islet/core";
import { quote } from "@islet/core/errors";
import { checkOptions } from "@islet/core/specs";
import type { LossCurve } from "@islet/recipes";
import { type Given, WORKFLOW_OPTIONS, withRun } from "@islet/recipes/experiments";
import { adaptdiabPaper } from "./adaptdiab.ts";
import { cascadePaper } from "./cascade.ts";
import { findTables, simulatedTable, WHERE_PUBLISHED } from "./datasets.ts";
import { isaFtPaper } from "./isa-ft.ts";
import { oraclePaper } from "./oracle.ts";
import type { Bench, Paper, ReproducedRow } from "./paper.ts";
import { rfLstmPaper } from "./rf-lstm.ts";

const PAPERS = new Map<string, Paper>([
  ["rf-lstm", rfLstmPaper],
  ["adaptdiab", adaptdiabPaper],
  ["cascade", cascadePaper],
  ["r-grnn-oracle", oraclePaper],
  ["isa-ft", isaFtPaper],
]);

export type ReproduceOptions = Given<"reproduce">;

export interface Reproduction {
  readonly paper: string;
  readonly title: string;
  readonly full: boolean;
  readonly rows: readonly ReproducedRow[];
  readonly lossCurves: readonly LossCurve[];
  readonly notes: readonly string[];
}

const PIMA_ROWS = 768;

/** Runs a paper's experiments: as published, under the protocol that comes nearest to that, and leak-free. */
export async function reproduce(name: string, given: ReproduceOptions = {}): Promise<Reproduction> {
  const options = checkOptions(WORKFLOW_OPTIONS.reproduce, given, "reproduce");
  const paper = PAPERS.get(name.toLowerCase());
  if (!paper)
    throw new InputError(`There is no paper ${quote(name)}. Choose from: ${[...PAPERS.keys()].join(", ")}.`);
  const tables = await findTables(options.data, paper.datasets);
  const absent = paper.datasets.filter((wanted) => !tables.some((table) => table.name === wanted));
  const notes = absent.map((table) => `${table} is not in \`data\`. ${WHERE_PUBLISHED[table]}`);
  if (absent.includes("pima")) {
    tables.unshift(await simulatedTable(PIMA_ROWS));
    notes.push(
      "The simulated cohort stands in for Pima, so its figures are compared with nothing published.",
    );
  }

  return withRun(options, async ({ context }) => {
    const { full } = options;
    const bench: Bench = { full, rows: [], lossCurves: [], notes, context };
    await paper.run(tables, bench);
    const { rows, lossCurves } = bench;
    return { paper: name.toLowerCase(), title: paper.title, full, rows, lossCurves, notes };
  });
}
