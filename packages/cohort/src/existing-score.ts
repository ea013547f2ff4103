import type { Column } from "@islet/core";
import type { Profile } from "./profile.ts";
import { readMeasurement, type Surroundings } from "./propose/measurement.ts";

/** An existing score or risk, which a model is set beside. */
export function readScore(
  profile: Profile,
  surroundings: Surroundings,
): { column: Column; readings: readonly string[] } {
  if (profile.type === "category" && profile.cells.unreadable.length > 0)
    return { column: profile.category(), readings: [] };
  return readMeasurement(profile, { remedy: "name them with `missing`" }, surroundings);
}
