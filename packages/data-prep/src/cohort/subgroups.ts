import { type CategoryColumn, categoryColumn, type Table } from "@islet/core";
import { quantilesOfPatients } from "@islet/core/schema";
import { isNumeric, type Profile, rowValues } from "./roles/profile.ts";

export interface Subgroups extends CategoryColumn {
  /** Where a measurement was cut. */
  readonly cuts?: readonly number[];
}

/** A measurement is cut into thirds, unless its cuts are `given`. One that is among the `predictors` is taken as they have it, without its codes. */
export function readSubgroups(
  profile: Profile,
  predictors: Table,
  patients: Int32Array | undefined,
  given?: readonly number[],
): Subgroups {
  const predictor = predictors.columns.find(({ name }) => name === profile.name);
  if (predictor?.type === "category") return predictor;
  if ((!given && profile.tally.values.length <= 10) || !(predictor || isNumeric(profile)))
    return profile.category();
  const values = predictor?.values ?? new Float32Array(rowValues(profile));
  const cuts =
    given ??
    quantilesOfPatients(values, [1 / 3, 2 / 3], { patients }).map((cut) => Number(cut.toPrecision(3)));
  const names = [`1: up to ${cuts[0]}`, `2: up to ${cuts[1]}`, `3: over ${cuts[1]}`];
  const column = categoryColumn(
    profile.name,
    Array.from(values, (value) =>
      Number.isNaN(value) ? "" : names[cuts.filter((cut) => value > Math.fround(cut)).length],
    ),
  );
  return { ...column, cuts };
}
