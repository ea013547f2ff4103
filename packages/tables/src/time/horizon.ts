import { InputError, quote } from "@islet/core/errors";
import { MILLISECONDS } from "@islet/core/schema";
import { parseAmount, unitSpelled } from "./units.ts";

/** A horizon as a number in the follow-up's unit. It is typed as such a number, or with a unit of its own. */
export function horizonIn(typed: string | number, unit: string | undefined): number {
  const amount = parseAmount(String(typed));
  if (!amount) return Number(typed);
  const known = unitSpelled(unit);
  if (!known)
    throw new InputError(
      `The follow-up has no stated unit, so give \`horizon\` ${quote(String(typed))} as a plain number.`,
    );
  return Number(((amount.value * MILLISECONDS[amount.unit]) / MILLISECONDS[known]).toPrecision(7));
}
