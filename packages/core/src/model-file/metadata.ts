// docs/model-file.md describes the format; a change here must keep older files opening.

import { z } from "zod";
import { InputError } from "../errors.ts";
import { derivedSchema } from "../formulas/formula.ts";
import { readMetadata } from "../onnx/protobuf.ts";
import { baselineSchema } from "../outcomes/event/baseline.ts";
import { levelsSchema } from "../outcomes/levels/outcome.ts";
import { outcomeSchema } from "../schema/outcome.ts";
import { type Field, fieldSchema } from "../schema/schema.ts";
import { visitsSchema } from "../schema/visits.ts";

/** The newest. A file has the oldest that can hold it. */
export const FORMAT_VERSION = 3;
/** An older Islet would take a published equation's placeholders for figures of training. */
export const EQUATION_FORMAT = 3;
/** Where refits were bootstrapped: the ends of the 95% interval of each risk. */
export const INTERVAL_NAMES = ["risk_low", "risk_high"];
/** With a baseline, the last output: each patient's hazard ratio for each cause. */
export const RATIO_NAME = "hazard_ratio";
const PREFIX = "islet.";

const metadataSchema = z.object({
  format: z.number(),
  schema: z.object({
    /** In the order of the graph's inputs. `input` is the name there. */
    fields: z.array(z.intersection(fieldSchema, z.object({ input: z.string() }))),
    /** Texts that mean a missing value, beside the usual ones. */
    missing: z.array(z.string()),
    cleaning: z.string(),
    /** Its series are the graph's inputs after the fields. */
    visits: visitsSchema.optional(),
    /** The names of the training table's other columns. */
    unused: z.array(z.string()).optional(),
    /** Columns that the graph works out from the fields. Each may read those before it. */
    derived: z.array(derivedSchema).optional(),
    /** For a published model, and any update of it: the risk that its authors gave. */
    equation: derivedSchema.pick({ name: true, expression: true, formula: true }).optional(),
  }),
  /** Running at most this many patients at once bounds the memory. */
  rowsPerRun: z.int().min(1),
  /** True if the file holds training rows. */
  storesRows: z.boolean(),
  outcome: outcomeSchema.optional(),
  /** With follow-up: the columns of `risk`. `name` is as the user typed it. A risk counts from its `origin`, if that is not 0. */
  horizons: z
    .array(
      z.object({
        horizon: z.number(),
        name: z.string(),
        origin: z.number().optional(),
        threshold: z.number().optional(),
      }),
    )
    .readonly()
    .optional(),
  /** With follow-up: the times of the columns of `incidence`. */
  times: z.array(z.number()).optional(),
  /** For a model with proportional hazards. */
  baseline: baselineSchema.optional(),
  /** With several levels: the columns of `risk`. */
  levels: levelsSchema.optional(),
  threshold: z.number().optional(),
  /** The number of refits behind the outputs for intervals, if there are such. */
  bootstrap: z.int().optional(),
  /** The model that this one updates. */
  parent: z.object({ fingerprint: z.string(), method: z.string() }).optional(),
  spec: z.looseObject({ kind: z.string() }).optional(),
  seed: z.number().optional(),
  evaluation: z.unknown().optional(),
});
export type ModelMetadata = z.infer<typeof metadataSchema>;

/** One entry of JSON for each part. */
export function metadataEntries(metadata: ModelMetadata): Record<string, string> {
  const present = Object.entries(metadata).filter(([, value]) => value !== undefined);
  return Object.fromEntries(present.map(([key, value]) => [PREFIX + key, JSON.stringify(value)]));
}

export function damagedModel(name: string): InputError {
  return new InputError(`${name} is not a whole ONNX file. Copy it again, or train the model again.`);
}

/** What a model file says of itself. `name` stands for it in errors. */
export function readModelMetadata(bytes: Uint8Array, name: string): ModelMetadata {
  let parts: Record<string, unknown>;
  try {
    const entries = [...readMetadata(bytes)].filter(([key]) => key.startsWith(PREFIX));
    parts = Object.fromEntries(entries.map(([key, json]) => [key.slice(PREFIX.length), JSON.parse(json)]));
  } catch {
    throw damagedModel(name);
  }
  if (typeof parts.format !== "number") {
    throw new InputError(`${name} is not an Islet model. Give the model.onnx that "islet train" wrote.`);
  }
  if (parts.format > FORMAT_VERSION) {
    throw new InputError(
      `${name} has format ${parts.format}, and this Islet reads up to ${FORMAT_VERSION}. Upgrade Islet.`,
    );
  }
  const { data } = metadataSchema.safeParse(parts);
  if (!data) throw damagedModel(name);
  return data;
}

/** The fields and then the series, as the graph's inputs come. */
export function inputFieldsOf({ fields, visits }: ModelMetadata["schema"]): (Field & { input?: string })[] {
  return [...fields, ...(visits?.series ?? [])];
}
