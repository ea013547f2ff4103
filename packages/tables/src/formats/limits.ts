import { InputError } from "@islet/core";

/** Far above real use. `predict` streams text, so only the limits on one row bind it there. */
export const LIMITS = {
  rows: 40_000_000,
  columns: 20_000,
  cells: 200_000_000,
  "characters in a cell": 100_000,
  "characters in a row": 4_000_000,
  "characters of unpacked text": 4_000_000_000,
  "bytes in a file that is read whole": 500_000_000,
} as const;

/** `place` is the subject of the error's sentence. */
export function checkLimit(limit: keyof typeof LIMITS, count: number, place = "The table"): void {
  if (count <= LIMITS[limit]) return;
  const most = LIMITS[limit].toLocaleString("en-US");
  const remedy = limit.startsWith("characters in") ? "Look there for an unclosed quote" : "Use a part of it";
  throw new InputError(`${place} is past Islet's limit of ${most} ${limit}. ${remedy}.`);
}
