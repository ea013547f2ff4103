import type { ModelMetadata } from "@islet/core";
import { InputError } from "@islet/core/errors";
import { horizonIn } from "@islet/tables/time";

/** The wanted ones of a model's horizons; by default, all. */
export function horizonsAmong(
  { horizons, outcome }: ModelMetadata,
  wanted: number | string | readonly (number | string)[] | undefined,
): ModelMetadata["horizons"] {
  if (wanted === undefined) return horizons;
  const times = [wanted].flat().map((own) => horizonIn(own, outcome?.followUp?.unit));
  const absent = times.find((time) => !horizons?.some(({ horizon }) => horizon === time));
  if (absent === undefined) return horizons?.filter(({ horizon }) => times.includes(horizon));
  throw new InputError(
    `The model has no horizon ${absent}${horizons ? `. Choose from: ${horizons.map(({ name }) => name).join(", ")}` : ""}.`,
  );
}
