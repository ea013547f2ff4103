import type { Column } from "@islet/core";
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
  return readMeasurement(profile, { remedy: "name them with `missing`" }, surroundings);
}
