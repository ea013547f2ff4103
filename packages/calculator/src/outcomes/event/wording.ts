import { quote } from "@islet/core/errors";
import { type Labels, labelsOf, namerFor, type OutcomeCoding, withLabels } from "@islet/core/schema";
import { outcomeText, periodText, timeText } from "@islet/pages";
import type { OutcomeWording } from "../outcome-wording.ts";

/** The display names may give follow-up a unit, if the model states none. */
export function withTimeUnit(outcome: OutcomeCoding, labels: Labels): OutcomeCoding {
  const { followUp } = outcome;
  if (!followUp || followUp.unit !== undefined) return outcome;
  return { ...outcome, followUp: withLabels([followUp], labels)[0] };
}

/** What a risk by a time means: the time's unit, and what else can end follow-up. */
function followUpText(outcome: OutcomeCoding | undefined, origin: number | undefined): string {
  if (!outcome?.followUp) return "";
  const { name, start, unit, competing } = outcome.followUp;
  const namer = namerFor(labelsOf([outcome]));
  return [
    origin && `Risks are for someone who is free of the outcome at ${timeText(origin, outcome)}.`,
    unit
      ? `Time is in ${unit}${origin && !start ? `, as in ${quote(name)}` : ` from ${start ? quote(start) : "the start of follow-up"}`}.`
      : `Time is in the unit of the column ${quote(name)}, which the model does not state.`,
    competing.length > 0 &&
      `Competing event: ${competing.map((value) => outcomeText({ ...outcome, positive: [value] }, namer)).join(" or ")}. Patients who have that first count as not having the outcome.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function eventWording(
  all: readonly { horizon: number; name: string; origin?: number }[],
  outcome?: OutcomeCoding,
): OutcomeWording {
  const horizons = all.map(({ horizon, name, origin }) => ({
    horizon,
    text: timeText(name, outcome),
    origin,
  }));
  const { name, origin } = all[all.length - 1];
  return { by: ` ${periodText(name, outcome, origin)}`, note: followUpText(outcome, origin), horizons };
}
