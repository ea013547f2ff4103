import type { ModelMetadata } from "@islet/core";
import { InputError } from "@islet/core/errors";
import { horizonIn } from "@islet/tables/time";

export interface ChosenHorizon {
  readonly horizon: number;
  readonly name: string;
  /** That of development. A time that was no horizon then has none. */
  readonly threshold?: number;
}

/** A saved model holds each patient's curve up to its last horizon, so new patients who were followed for less can use any earlier time. */
export function chosenHorizons(
  { horizons, outcome }: ModelMetadata,
  wanted: number | string | readonly (number | string)[] | undefined,
): readonly ChosenHorizon[] | undefined {
  if (wanted === undefined) return horizons;
  const last = horizons?.at(-1);
  if (!last)
    throw new InputError(
      "The model has no horizon, since its outcome has no follow-up. Leave out --horizon.",
    );
  const times = [...new Set([wanted].flat().map((own) => horizonIn(own, outcome?.followUp?.unit)))].sort(
    (a, b) => a - b,
  );
  if (times[times.length - 1] > last.horizon)
    throw new InputError(
      `The model has no horizon ${times.at(-1)}. Choose a --horizon of at most ${last.name}.`,
    );
  return times.map(
    (time) => horizons?.find(({ horizon }) => horizon === time) ?? { horizon: time, name: String(time) },
  );
}
