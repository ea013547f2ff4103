import { z } from "zod";
import { CHANCE, FOLDS, MODEL, SAVING, SCORING, SPLIT, TERMS } from "./model-options.ts";
import { inGroup, text } from "./option.ts";
import {
  COLUMNS,
  FILE,
  OUTCOME,
  SCORED_COLUMNS,
  SPLIT_COLUMNS,
  VISIT_LAYOUT,
  VISITS,
} from "./table-options.ts";

export const TABLE = { ...OUTCOME, ...COLUMNS, ...VISITS, ...VISIT_LAYOUT, ...FILE };

const origin = inGroup("Only in a plan file");
/** Where a plan came from. They are no options. */
export const ORIGIN = {
  islet: origin(text.optional(), "Version", "version", "the version of Islet that wrote it", { flag: false }),
  data: origin(
    text.optional(),
    "Table",
    "file",
    "the table of patients; paths are from the plan's own folder",
    { flag: false },
  ),
  checksums: origin(
    z.strictObject({ data: text.optional(), visits: text.optional() }).optional(),
    "Checksums",
    "data|visits: SHA-256",
    "the SHA-256 of each table, by which a change is noticed",
    { flag: false },
  ),
};

const { model, ...FITTING } = MODEL;
/** What `train` and `evaluate` share, beside the table and the model. */
export const STUDY = {
  ...FITTING,
  ...TERMS,
  ...FOLDS,
  ...SPLIT,
  ...SPLIT_COLUMNS,
  ...SCORED_COLUMNS,
  ...CHANCE,
};
export const TRAINING = { ...TABLE, model, ...STUDY, ...SAVING, ...SCORING };

/** All that a study is. Each command takes the part that it needs. */
export const planSchema = z.strictObject({ ...ORIGIN, ...TRAINING });

export type Plan = Partial<z.input<typeof planSchema>>;

/** For some keys of a plan, and for each column: why it has its value. */
export interface Reasons {
  readonly options: Readonly<Record<string, string>>;
  readonly columns: Readonly<Record<string, string>>;
}
