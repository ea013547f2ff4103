// One labelled table, as a new user meets it who names only the outcome.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { InputError } from "@islet/core/errors";
import { withAnswer } from "@islet/plan";
import { type CohortSummary, propose, type TrainOptions } from "@islet/recipes";

export interface LabelledTable {
  readonly file: string;
  readonly target: string;
  readonly positive: string;
  /** Columns that are only known afterwards, and those about which a question is fair. `*` is any. */
  readonly later: readonly string[];
  readonly either: readonly string[];
  readonly patient: string | null;
}

export interface Reading {
  readonly file: string;
  /** Later columns that were used with no question, and patients who were wrongly counted. */
  readonly misread: readonly string[];
  readonly asked: readonly { readonly column: string; readonly rule: string; readonly isNeedless: boolean }[];
  /** Findings that the table was tampered with. */
  readonly accusations: readonly string[];
}

export function labelsIn(folder: string): LabelledTable[] {
  return JSON.parse(readFileSync(join(folder, "labels.json"), "utf8"));
}

const MOST_ROUNDS = 6;

/** The user leaves out whatever is asked about, or else takes the last answer. `isRenamed` calls the columns v1, v2 and so on. */
export async function readingOf(folder: string, table: LabelledTable, isRenamed: boolean): Promise<Reading> {
  const { file, target, positive, later, either, patient } = table;
  const stored = readFileSync(join(folder, file));
  const [header, ...lines] = (file.endsWith(".gz") ? gunzipSync(stored) : stored).toString().split("\n");
  const names = header.trim().replaceAll('"', "").split(",");
  const shown = isRenamed ? names.map((_, at) => `v${at + 1}`) : names;
  const trueName = (name: string): string => names[shown.indexOf(name)] ?? name;
  const bytes = Buffer.from([shown.join(), ...lines].join("\n"));

  const rules = new Map<string, string>();
  let options: TrainOptions = { target: shown[names.indexOf(target)], positive };
  let summary: CohortSummary | undefined;
  for (let round = 0; round < MOST_ROUNDS && !summary; round++) {
    try {
      ({ summary } = await propose(bytes, options));
    } catch (error) {
      if (!(error instanceof InputError && error.questions)) throw new Error(file, { cause: error });
      for (const { columns, rule = "cells and keys", answers } of error.questions) {
        for (const column of columns) rules.set(trueName(column), rule);
        options = withAnswer(
          options,
          answers.find(({ change }) => "drop" in change) ?? answers[answers.length - 1],
        );
      }
    }
  }
  if (!summary) throw new Error(`${file} is still asked about after ${MOST_ROUNDS} rounds of answers`);

  const { features, rows, patients, groupColumn = "neighbouring rows", findings } = summary;
  const key = patients < rows ? trueName(groupColumn) : null;
  const isMiscounted = key !== patient && !rules.has(key ?? "") && !rules.has(patient ?? "");
  const isFair = (column: string): boolean =>
    [...later, ...either, target, patient].includes(column) || either.includes("*");
  return {
    file,
    misread: [
      ...features.map(trueName).filter((name) => later.includes(name) && !rules.has(name)),
      ...(isMiscounted ? [`patients by ${key ?? "row"}`] : []),
    ],
    asked: Array.from(rules, ([column, rule]) => ({ column, rule, isNeedless: !isFair(column) })),
    accusations: findings
      .filter(({ kind }) => ["oversampled", "filled-by-outcome"].includes(kind))
      .map(({ kind }) => kind),
  };
}
