import type { Column } from "@islet/core";
import { extentOf } from "@islet/numeric";
import type { Surroundings } from "./roles/measurement.ts";
import { readMeasurement } from "./roles/measurement.ts";
import type { Profile } from "./roles/profile.ts";

/** An existing score or risk, which a model is set beside. */
export function readScore(
  profile: Profile,
  surroundings: Surroundings,
): { column: Column; readings: readonly string[] } {
  if (profile.type === "category" && profile.cells.unreadable.length > 0)
    return { column: profile.category(), readings: [] };
  const { column, readings } = readMeasurement(profile, { remedy: "name them with --missing" }, surroundings);
  const isPercent = /%|percent|pct/i.test(profile.name) && extentOf(column.values)[1] > 1;
  return {
    column: isPercent ? { ...column, values: column.values.map((value) => value / 100) } : column,
    readings,
  };
}
