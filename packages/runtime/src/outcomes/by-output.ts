// The shape in which risks reach users. A binary outcome has its figures alone. Follow-up has those by the last horizon, and a list for
// all horizons. Levels have those of the chosen cut, and a list for all levels.

import type { ModelMetadata } from "@islet/core";

export type ByOutput<Figures> = Figures & {
  readonly horizons?: (Figures & { readonly horizon: number })[];
  readonly levels?: (Figures & { readonly level: string })[];
};

interface Listed {
  readonly horizon?: number;
  readonly level?: string;
}

export function byOutput<Output extends Listed, Figures extends object>(
  outputs: readonly Output[],
  figuresOf: (output: Output, at: number) => Figures,
): ByOutput<Figures> {
  const last = figuresOf(outputs[outputs.length - 1], outputs.length - 1);
  const horizons: (Figures & { horizon: number })[] = [];
  const levels: (Figures & { level: string })[] = [];
  // This runs for each patient, and flatMap is slow.
  outputs.forEach((output, at) => {
    if (output.horizon !== undefined) horizons.push({ horizon: output.horizon, ...figuresOf(output, at) });
    if (output.level !== undefined) levels.push({ level: output.level, ...figuresOf(output, at) });
  });
  if (levels.length > 0) return { ...last, levels };
  return horizons.length > 0 ? { ...last, horizons } : last;
}

/** The figures of each of a model's outputs, and then of any chosen cut. */
export function outputsOf<Figures extends object>(all: ByOutput<Figures>): readonly (Figures & Listed)[] {
  return all.levels ? [...all.levels, all] : (all.horizons ?? [all]);
}

/** That shape as the properties of a JSON Schema, from those of one output. */
export function byOutputSchema({ horizons, levels }: ModelMetadata, figures: object): object {
  const listOf = (key: object, description: string): object => ({
    type: "array",
    items: { type: "object", properties: { ...key, ...figures } },
    description,
  });
  return {
    ...figures,
    ...(horizons && {
      horizons: listOf(
        { horizon: { enum: horizons.map(({ horizon }) => horizon) } },
        "The risks by each horizon. Those in risks are by the last",
      ),
    }),
    ...(levels && {
      levels: listOf(
        { level: { enum: levels.names } },
        `Each level's risks, which add up to 1. Those in risks are of ${levels.names[levels.cut]}${levels.ordered ? " or higher" : ""}`,
      ),
    }),
  };
}
