// The shape in which risks reach users. A binary outcome has its figures alone. Follow-up has those by the last horizon, and a list for all horizons.

import type { ModelMetadata } from "@islet/core";

export type ByOutput<Figures> = Figures & { readonly horizons?: (Figures & { readonly horizon: number })[] };

interface Timed {
  readonly horizon?: number;
}

export function byOutput<Output extends Timed, Figures extends object>(
  outputs: readonly Output[],
  figuresOf: (output: Output, at: number) => Figures,
): ByOutput<Figures> {
  const last = figuresOf(outputs[outputs.length - 1], outputs.length - 1);
  const horizons: (Figures & { horizon: number })[] = [];
  // This runs for each patient, and flatMap is slow.
  outputs.forEach((output, at) => {
    if (output.horizon !== undefined) horizons.push({ horizon: output.horizon, ...figuresOf(output, at) });
  });
  return horizons.length > 0 ? { ...last, horizons } : last;
}

/** The figures of each of a model's outputs. */
export function outputsOf<Figures extends object>(all: ByOutput<Figures>): readonly (Figures & Timed)[] {
  return all.horizons ?? [all];
}

/** That shape as the properties of a JSON Schema, from those of one output. */
export function byOutputSchema({ horizons }: ModelMetadata, figures: object): object {
  if (!horizons) return figures;
  const properties = { horizon: { enum: horizons.map(({ horizon }) => horizon) }, ...figures };
  const description = "The risks by each horizon. Those in risks are by the last";
  return { ...figures, horizons: { type: "array", items: { type: "object", properties }, description } };
}
