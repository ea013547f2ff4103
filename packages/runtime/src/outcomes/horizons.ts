// Risks by other horizons than those that a model was trained for.

import type { ModelMetadata, OpenModel } from "@islet/core";
import { InputError } from "@islet/core/errors";
import { layoutOf, risksAt, type SavedOutputs } from "@islet/core/outcomes";
import { joinArrays } from "@islet/numeric";
import { horizonIn } from "@islet/tables/time";

export type Horizons = number | string | readonly (number | string)[];

/**
 * The outputs of a saved model that are `wanted`; by default, all. With `mayBeBetween`, they may be any that its risks reach: its curve runs
 * to its last horizon, and a baseline to the end of follow-up. A published equation has neither.
 */
export function chosenOutputs(
  metadata: ModelMetadata,
  wanted: Horizons | undefined,
  mayBeBetween: boolean,
): SavedOutputs {
  const { horizons, levels, threshold, outcome, baseline, schema } = metadata;
  const between = mayBeBetween && !schema.equation;
  if (wanted === undefined) return horizons ? { horizons } : { threshold, levels };
  if (!horizons)
    throw new InputError(
      "The model has no horizon, since its outcome has no follow-up. Leave out `horizon`.",
    );
  const last = horizons[horizons.length - 1];
  const { origin = 0 } = last;
  const until = Math.max(last.horizon, baseline?.until ?? 0);
  const times = new Set([wanted].flat().map((time) => horizonIn(time, outcome?.followUp?.unit)));
  if (times.size === 0) return { horizons };
  const chosen = [...times]
    .sort((a, b) => a - b)
    .map((time) => {
      const saved = horizons.find(({ horizon }) => horizon === time);
      if (saved) return saved;
      if (between && time > origin && time <= until)
        return { horizon: time, name: String(time), ...(origin && { origin }) };
      const choices = between
        ? `a \`horizon\` ${origin ? `above ${origin}, and ` : ""}of at most ${until > last.horizon ? until : last.name}`
        : `from: ${horizons.map(({ name }) => name).join(", ")}`;
      const reason =
        between && baseline && time > until
          ? ", since too few of its patients were followed for so long"
          : "";
      throw new InputError(`The model has no horizon ${time}${reason}. Choose ${choices}.`);
    });
  return { horizons: chosen };
}

/** What a prediction holds. */
export type Predicted = SavedOutputs & Pick<ModelMetadata, "bootstrap">;

/** Intervals were fitted for the model's own horizons, and for no others. */
export function predictedBy(metadata: ModelMetadata, wanted?: Horizons): Predicted {
  if (wanted === undefined) return metadata;
  const { horizons = [] } = chosenOutputs(metadata, wanted, true);
  const areSaved = horizons.every((chosen) => metadata.horizons?.some((saved) => saved === chosen));
  return {
    horizons,
    times: horizons.map(({ horizon }) => horizon),
    bootstrap: areSaved ? metadata.bootstrap : undefined,
  };
}

type Results = Awaited<ReturnType<OpenModel["runWithIntervals"]>>;

export function resultsFor(
  chosen: Predicted,
  metadata: ModelMetadata,
  rows: number,
  results: Results,
): Results {
  if (chosen === metadata) return results;
  const places = layoutOf(chosen).outputs.map(({ horizon }) =>
    layoutOf(metadata).outputs.findIndex((saved) => saved.horizon === horizon),
  );
  const [low, high] = [results.low, results.high].map((ends) =>
    ends && chosen.bootstrap ? joinArrays(places.map((place) => risksAt(ends, rows, place))) : undefined,
  );
  return {
    risks: new Float32Array(layoutOf(chosen).risksFrom(metadata, results.risks, results.ratios)),
    low,
    high,
  };
}
