import { type CategoryColumn, categoryColumn, type Dataset, type Table } from "@islet/core";
import { quantilesOfPatients } from "@islet/core/schema";
import { isNumeric, type Profile, rowValues } from "../profile.ts";

export interface Subgroups extends CategoryColumn {
  /** Where a measurement was cut. */
  readonly cuts?: readonly number[];
  /** True if its levels are in the order that a formula gave them. */
  readonly isOrdered?: boolean;
}

/** A measurement is cut into thirds, unless its cuts are `given`. One that is among the `predictors` is taken as they have it, without its codes. */
export function readSubgroups(
  profile: Profile,
  predictors: Table,
  people: Partial<Pick<Dataset, "patients" | "weights">>,
  given?: readonly number[],
): Subgroups {
  const predictor = predictors.columns.find(({ name }) => name === profile.name);
  if (predictor?.type === "category") return predictor;
  if ((!given && profile.tally.values.length <= 10) || !(predictor || isNumeric(profile)))
    return profile.category();
  const values = predictor?.values ?? new Float32Array(rowValues(profile));
  const cuts =
    given ?? quantilesOfPatients(values, [1 / 3, 2 / 3], people).map((cut) => Number(cut.toPrecision(3)));
  const levels = [`up to ${cuts[0]}`, `over ${cuts[0]}, up to ${cuts[1]}`, `over ${cuts[1]}`];
  const codes = Int32Array.from(values, (value) =>
    Number.isNaN(value) ? -1 : cuts.filter((cut) => value > Math.fround(cut)).length,
  );
  return { ...categoryColumn(profile.name, []), levels, codes, cuts };
}
