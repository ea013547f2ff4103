import type { OutcomeWording } from "../outcome-wording.ts";

export const BINARY_WORDING: OutcomeWording = { by: "", note: "", horizons: [] };
