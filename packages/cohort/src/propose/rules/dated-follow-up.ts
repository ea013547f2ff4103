// Dates are no predictors. But two of them may show that patients were followed for different times, which a yes or no would ignore.
import { InputError, quote } from "@islet/core/errors";
import { foldText } from "@islet/core/schema";
import { presentValues, quantilesOf } from "@islet/numeric";
import type { Profile } from "../../profile.ts";
import { timesOf } from "../../side-columns.ts";
import { namesAnEnd } from "../names.ts";
import type { RowRule } from "./row-rule.ts";

const DAY = 86_400_000;
/** Within a shorter time, as in one stay in hospital, an outcome is known for everyone. */
const LEAST_DAYS = 90;

/** A column that cannot be read as dates shows nothing. */
function datesIn(profile: Profile): Float64Array | undefined {
  try {
    return timesOf(profile, {}).values;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const datedFollowUp: RowRule = ({ rows: { profiles, labels, observed, sides }, options }) => {
  const dropped = (options.drop ?? []).map(foldText);
  const isSpokenFor = (profile: Profile, at: number): boolean =>
    at === sides.time || dropped.includes(foldText(profile.name));
  const columns = profiles.filter(({ type }) => type === "date");
  if (observed.clocks.length > 0 || options.visitTime !== undefined || options.features || columns.length < 2)
    return [];
  const dated = columns.flatMap((profile) => {
    const dates = datesIn(profile);
    return dates ? { profile, dates } : [];
  });
  for (const { profile, dates: ends } of dated) {
    const isOutcomes = labels.every((label, row) => Number.isNaN(ends[row]) === !label);
    if (isSpokenFor(profile, profiles.indexOf(profile)) || !(isOutcomes || namesAnEnd(profile.name)))
      continue;
    // The latest of the dates that everyone has and that never come after it, and so no date of birth.
    const [start] = dated
      .filter(
        ({ dates }) =>
          dates !== ends && dates.every((date, row) => !Number.isNaN(date) && !(date > ends[row])),
      )
      .map((from) => ({
        name: from.profile.name,
        days: quantilesOf(
          presentValues(Float32Array.from(ends, (end, row) => (end - from.dates[row]) / DAY)),
          [0.5],
        )[0],
      }))
      .sort((a, b) => a.days - b.days);
    if (!(start?.days > LEAST_DAYS)) continue;
    const { name } = profile;
    return [
      {
        columns: [name],
        text: `Were patients followed for different times? ${quote(start.name)} and ${quote(name)} look like the start and the end of follow-up. If so, add \`start\` ${quote(start.name)} and \`followUp\` ${quote(name)}. If the outcome is known for everyone over the same time, add \`drop\` ${quote(name)}.`,
        answers: [
          {
            text: "They are the start and the end of follow-up",
            change: { start: start.name, followUp: name },
          },
          { text: "The outcome is known for everyone", change: { drop: [name] } },
        ],
      },
    ];
  }
  return [];
};
