import { InputError } from "../errors.ts";
import { partsOf, riskGraph } from "../fitting/fitted.ts";
import { timesFor } from "../fitting/views.ts";
import { encodeModel } from "../onnx/encode.ts";
import { stackColumns } from "../onnx/stack-columns.ts";
import type { Field } from "../schema/schema.ts";
import type { FittedLearner } from "../specs/kind.ts";
import { refusePatientRows, storesRows } from "../specs/patient-rows.ts";
import { kindNamed } from "../specs/spec.ts";
import { rewrite } from "../tensor/rewrite.ts";
import { filled, gather, integers, transpose } from "../tensor/shape.ts";
import { ANY, input, nodesOf, sizeOf, type Tensor } from "../tensor/tensor.ts";
import { CURVE_NAME, type ModelMetadata, metadataEntries, OUTPUT_NAME } from "./metadata.ts";
import { withoutCodes } from "./missing-codes.ts";

const CLEANING =
  "Numbers are float, with NaN for a missing value. Dates are days from 1970-01-01. Categories are trimmed and " +
  "matched to the listed spellings without regard to case; empty text is a missing value. Codes listed as missing may be sent as they are.";

export interface ExportOptions
  extends Omit<ModelMetadata, "format" | "schema" | "rowsPerRun" | "storesRows" | "times"> {
  /** One for each column of the training table, in order. */
  readonly fields: readonly Field[];
  readonly missing?: readonly string[];
  /** The names of all the training table's columns. */
  readonly columns?: readonly string[];
  /** Needed for a model that stores its training rows. */
  readonly allowPatientRows?: boolean;
}

/** A column's own name, unless the output has it, or JavaScript's objects do. */
function inputName(name: string, fields: readonly Field[], outputs: readonly string[]): string {
  if (!outputs.includes(name) && name !== "" && !(name in Object.prototype)) return name;
  let renamed = `${name}_input`;
  while (fields.some((field) => field.name === renamed)) renamed += "_";
  return renamed;
}

const CACHED_VALUES = 200_000;
const MOST_VALUES = 1_000_000;
/** Fewer would not pay for a pass over the model's own weights. */
const USEFUL_ROWS = 64;
/** Handing over one input costs about as much as computing this many values. */
const VALUES_PER_INPUT = 1000;
const MOST_ROWS_PER_RUN = 4096;

/** How many patients to run at once, so that the widest tensor stays in the cache. */
function rowsPerRun(risk: Tensor, inputs: number): number {
  const tensors = nodesOf([risk]).flatMap(({ outputs }) => outputs);
  const widest = tensors.reduce((most, { shape }) => Math.max(most, -sizeOf(shape)), 1);
  const wanted = Math.max(USEFUL_ROWS, CACHED_VALUES / widest, (inputs * VALUES_PER_INPUT) / widest);
  return Math.ceil(Math.min(MOST_ROWS_PER_RUN, MOST_VALUES / widest, wanted));
}

/** The whole model as one standard ONNX file, which asks only for the columns that it uses. */
export function exportModel(fitted: FittedLearner, options: ExportOptions): Uint8Array {
  const { fields, missing = [], columns: names, allowPatientRows, ...about } = options;
  const kinds = [...partsOf(fitted)].map(({ kind, role }) => kindNamed(kind, role));
  if (!allowPatientRows) refusePatientRows(kinds);
  const inputs = fields.map(({ type }) => input([ANY, 1], type === "number" ? "float32" : "string"));
  const columns = inputs.map((raw, position) => withoutCodes(raw, fields[position], missing));
  const zeros = input([ANY, 1]);
  const draft = riskGraph(fitted, { columns, zeros }, "float32");
  const usedBy = (risk: Tensor): number[] => {
    const nodes = new Set(nodesOf([risk]));
    return [...inputs.keys()].filter((position) => nodes.has(inputs[position].node));
  };

  // The row count comes from a column that the model reads anyway, or from the first if it reads none.
  const [counted = 0] = usedBy(draft);
  const [risk] = stackColumns(
    rewrite([draft], (node) => (node === zeros.node ? [filled([ANY, 1], 0, inputs[counted])] : undefined)),
  );
  const used = usedBy(risk);
  const horizons = about.horizons?.map(({ horizon }) => horizon);
  const times = horizons && timesFor(horizons);
  if (risk.shape[1] !== (times?.length ?? 1))
    throw new InputError("Give horizons for a model of follow-up, as it was fitted, and for no other.");
  const outputNames = times ? [OUTPUT_NAME, CURVE_NAME] : [OUTPUT_NAME];
  const atHorizons = horizons?.map((horizon) => times?.indexOf(horizon) as number);
  const outputs = atHorizons ? [transpose(gather(transpose(risk), integers(atHorizons))), risk] : [risk];
  const named = used.map((position) => ({
    ...fields[position],
    input: inputName(fields[position].name, fields, outputNames),
  }));
  const asked = new Set(named.map(({ name }) => name));
  const schema = {
    fields: named,
    missing: [...missing],
    cleaning: CLEANING,
    unused: names?.filter((name) => !asked.has(name)),
  };
  return encodeModel(
    { inputs: used.map((position) => inputs[position]), outputs },
    {
      portable: true,
      inputNames: named.map((field) => field.input),
      outputNames,
      metadata: metadataEntries({
        format: times ? 2 : 1,
        ...about,
        times,
        schema,
        rowsPerRun: rowsPerRun(risk, used.length),
        storesRows: kinds.some(storesRows),
      }),
    },
  );
}
