// A published equation as a model file. Nothing is fitted.
import type { Derived } from "../formulas/formula.ts";
import { graphComputer } from "../formulas/in-graph.ts";
import { encodeModel } from "../onnx/encode.ts";
import { layoutOf } from "../outcomes/registry.ts";
import type { Field } from "../schema/schema.ts";
import { cast, clamp, equal, where } from "../tensor/math.ts";
import { CLEANING, inputName, inputOf } from "./inputs.ts";
import { EQUATION_FORMAT, type ModelMetadata, metadataEntries } from "./metadata.ts";

export interface EquationOptions extends Pick<ModelMetadata, "outcome" | "horizons" | "threshold"> {
  readonly fields: readonly Field[];
  readonly derived: Derived[];
  readonly equation: NonNullable<ModelMetadata["schema"]["equation"]>;
}

const ROWS_PER_RUN = 4096;

/** The risk is NaN where the equation is undefined, lacks an input, or leaves the range from 0 to 1. */
export function exportEquation({ fields, derived, equation, ...about }: EquationOptions): Uint8Array {
  const layout = layoutOf({ ...about, times: about.horizons?.map(({ horizon }) => horizon) });
  const given = fields.map((field) => inputOf(field, undefined, []));
  const compute = graphComputer(
    (name) => given[fields.findIndex((field) => field.name === name)].column,
    derived,
  );
  const { value } = compute(equation.formula);
  const risk = cast(where(equal(clamp(value, 0, 1), value), value, Number.NaN), "float32");
  const named = fields.map((field) => ({ ...field, input: inputName(field.name, fields, layout.names) }));
  return encodeModel(
    { inputs: given.map(({ tensor }) => tensor), outputs: layout.tensorsOf(risk) },
    {
      portable: true,
      inputNames: named.map(({ input }) => input),
      outputNames: layout.names,
      metadata: metadataEntries({
        format: EQUATION_FORMAT,
        ...about,
        ...layout.metadata,
        schema: { fields: named, missing: [], cleaning: CLEANING, derived, equation },
        rowsPerRun: ROWS_PER_RUN,
        storesRows: false,
      }),
    },
  );
}
