import { InputError } from "../errors.ts";
import { partsOf, riskGraph } from "../fitting/fitted.ts";
import { tensorSuffix } from "../formulas/in-graph.ts";
import { type EncodeOptions, encodeModel } from "../onnx/encode.ts";
import { stackColumns } from "../onnx/stack-columns.ts";
import type { Layout } from "../outcomes/kind.ts";
import { layoutOf } from "../outcomes/registry.ts";
import type { Field } from "../schema/schema.ts";
import type { Visits } from "../schema/visits.ts";
import type { FittedLearner, ProportionalHazards } from "../specs/kind.ts";
import { refusePatientRows, storesRows } from "../specs/patient-rows.ts";
import { kindNamed } from "../specs/spec.ts";
import { equal, isMissing, where } from "../tensor/math.ts";
import { rewrite } from "../tensor/rewrite.ts";
import { concat, filled, split } from "../tensor/shape.ts";
import { ANY, input, nodesOf, sizeOf, type Tensor } from "../tensor/tensor.ts";
import {
  CLEANING,
  type Derivation,
  derivedKept,
  inputName,
  inputOf,
  inputsFor,
  positionsRead,
} from "./inputs.ts";
import {
  EQUATION_FORMAT,
  INTERVAL_NAMES,
  inputFieldsOf,
  type ModelMetadata,
  metadataEntries,
  RATIO_NAME,
  readModelMetadata,
} from "./metadata.ts";

export interface ExportOptions
  extends Omit<ModelMetadata, "format" | "schema" | "rowsPerRun" | "storesRows" | "times" | "baseline"> {
  /** One for each column of the training table, in order, with any series last. */
  readonly fields: readonly Field[];
  readonly missing?: readonly string[];
  readonly visits?: Visits;
  /** It says which of `fields` are derived. */
  readonly derivation?: Derivation;
  /** The names of all the training table's columns. */
  readonly columns?: readonly string[];
  /** Needed for a model that stores its training rows. */
  readonly allowPatientRows?: boolean;
  /** The saved model that the fit corrects. The fit's columns are that model's fields, and then its risk at each position. */
  readonly base?: Uint8Array;
  /** The low and high ends of each output's interval, from the fields' columns and the risks, each [N, 1]. */
  intervals?(columns: readonly Tensor[], risks: readonly Tensor[]): Tensor[][];
}

const CACHED_VALUES = 200_000;
const MOST_VALUES = 1_000_000;
/** Fewer would not pay for a pass over the model's weights. */
const USEFUL_ROWS = 64;
/** Handing over one input costs about as much as computing this many values. */
const VALUES_PER_INPUT = 1000;
const MOST_ROWS_PER_RUN = 4096;
/** Each is padded to the longest among them. */
const HISTORIES_PER_RUN = 16;

/** How many patients to run at once, so that the widest tensor stays in the cache. */
function rowsPerRun(ends: readonly Tensor[], inputs: number): number {
  const tensors = nodesOf(ends).flatMap(({ outputs }) => outputs);
  const widest = tensors.reduce((most, { shape }) => Math.max(most, -sizeOf(shape)), 1);
  const wanted = Math.max(USEFUL_ROWS, CACHED_VALUES / widest, (inputs * VALUES_PER_INPUT) / widest);
  return Math.ceil(Math.min(MOST_ROWS_PER_RUN, MOST_VALUES / widest, wanted));
}

/** A saved model's risks, as an input that it will feed, and as a column for each of the positions that a fit wants. */
function risksOfBase(
  model: Uint8Array,
  layout: Layout,
): Required<EncodeOptions>["base"] & { columns: Tensor[]; metadata: ModelMetadata } {
  const metadata = readModelMetadata(model, "The model");
  const { width, names } = layoutOf(metadata);
  const tensor = input([ANY, width]);
  const columns = layout.columnsFrom(metadata, tensor);
  return { model, metadata, tensor, output: names[names.length - 1], columns };
}

/** The positions of the columns whose values a fit reads. For a series, that is its latest value. */
export function fieldsReadBy(fitted: FittedLearner, fields: readonly Field[], visits?: Visits): number[] {
  const columns = fields.map((field) => inputOf(field, visits, []).column);
  const risks = riskGraph(fitted, { columns, zeros: input([ANY, 1]) }, "float32");
  const read = new Set(nodesOf([risks]).flatMap(({ inputs }) => inputs));
  return [...columns.keys()].filter((at) => read.has(columns[at]));
}

const beforeCasts = (x: Tensor): Tensor => (x.node.op === "Cast" ? beforeCasts(x.node.inputs[0]) : x);

/** The whole model as one standard ONNX file, which asks only for the columns that it uses. */
export function exportModel(fitted: FittedLearner, options: ExportOptions): Uint8Array {
  const {
    fields,
    missing = [],
    visits,
    derivation,
    columns: names,
    allowPatientRows,
    base: baseModel,
    intervals,
    ...about
  } = options;
  const kinds = [...partsOf(fitted)].map(({ kind, role }) => kindNamed(kind, role));
  if (!allowPatientRows) refusePatientRows(kinds);
  const layout = layoutOf(about);
  const base = baseModel && risksOfBase(baseModel, layout);
  const { given, predictors } = inputsFor(fields, visits, missing, derivation);
  const all = given.map(({ named }) => named);
  const inputs = given.map(({ tensor }) => tensor);
  const columns = predictors.map(({ column }) => column);
  const zeros = input([ANY, 1]);
  const offered: ProportionalHazards[] = [];
  const onHazards = (own: ProportionalHazards): void => void offered.push(own);
  const risks = riskGraph(
    fitted,
    { columns: [...columns, ...(base?.columns ?? [])], zeros, onHazards },
    "float32",
  );
  // They hold only if nothing, such as a blend, has changed that learner's risks.
  const hazards = offered.find((own) => own.risks === beforeCasts(risks));
  if (risks.shape[1] !== layout.width)
    throw new InputError("Give horizons for a model of follow-up, as it was fitted, and for no other.");
  const equation = base?.metadata.schema.equation;
  // An equation gives a risk at its horizon alone, so its update has no curve either.
  const saved = equation
    ? layoutOf({ ...about, times: about.horizons?.map(({ horizon }) => horizon) })
    : layout;
  const results = saved.tensorsOf(equation ? layout.tensorsOf(risks)[0] : risks);
  const ends =
    intervals?.(columns, split(results[0], layout.outputs.length, 1)).map((end) => concat(end, 1)) ?? [];
  const sources = predictors.map(({ source }) => source);
  const read = positionsRead(sources, [...results, ...ends]);
  const computed = (base ? predictors : read.map((at) => predictors[at])).filter(({ derived }) => derived);
  // A patient for whom a formula is undefined gets NaN, and not the risk of one with a missing value.
  const undefinedRows = [
    ...computed.map(({ source }) => equal(source, Infinity)),
    ...(base && equation ? [isMissing(base.columns[base.columns.length - 1])] : []),
  ];
  const drafts = [...results, ...ends, ...(hazards ? [hazards.ratios] : [])].map((draft) =>
    undefinedRows.reduce((kept, isUndefined) => where(isUndefined, Number.NaN, kept), draft),
  );
  const outputNames = [
    ...layout.names,
    ...(intervals ? INTERVAL_NAMES : []),
    ...(hazards ? [RATIO_NAME] : []),
  ];

  // The row count comes from a column that the model reads anyway, or from the first if it reads none.
  const [counted = 0] = read;
  const outputs = stackColumns(
    rewrite(drafts, (node) => (node === zeros.node ? [filled([ANY, 1], 0, sources[counted])] : undefined)),
  );
  const used = base ? [...inputs.keys()] : positionsRead(inputs, outputs);
  const before = base && inputFieldsOf(base.metadata.schema);
  const named = used.map((position) => ({
    ...all[position],
    input: before?.[position].input ?? inputName(all[position].name, all, outputNames),
  }));
  const series = named.filter((field) => "variable" in field);
  const asked = new Set(named.map(({ name }) => name));
  const unread = visits?.series.flatMap(({ name, variable }) => (asked.has(name) ? [] : variable)) ?? [];
  const kept = (computed.length > 0 || read.length > 0 ? computed : predictors.slice(0, 1)).flatMap(
    ({ derived }) => derived ?? [],
  );
  const derived = derivedKept(kept, derivation?.columns ?? [], asked);
  const schema = {
    fields: named.filter((field) => !("variable" in field)),
    missing: [...missing],
    cleaning: CLEANING,
    visits: visits && { ...visits, series, unused: [...new Set([...visits.unused, ...unread])] },
    unused: names?.filter((name) => !asked.has(name)),
    derived: derived.length > 0 ? derived : undefined,
    equation,
  };
  return encodeModel(
    { inputs: used.map((position) => inputs[position]), outputs },
    {
      portable: true,
      base,
      inputNames: named.map((field) => field.input),
      outputNames,
      suffixes: new Map(
        predictors.flatMap(({ source, derived: own }) => (own ? [[source, tensorSuffix(own.name)]] : [])),
      ),
      metadata: metadataEntries({
        format: Math.max(layout.format, visits ? 2 : 1, equation ? EQUATION_FORMAT : 1),
        ...about,
        ...saved.metadata,
        baseline: hazards?.baseline,
        schema,
        rowsPerRun: Math.min(
          rowsPerRun(outputs, used.length),
          base?.metadata.rowsPerRun ?? (series.length > 0 ? HISTORIES_PER_RUN : Infinity),
        ),
        storesRows: kinds.some(storesRows) || (base?.metadata.storesRows ?? false),
      }),
    },
  );
}
