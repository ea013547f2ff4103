// The time to an event, with censoring and competing events. A model gives risks at several times, and has an output for each horizon.

import {
  type AtHorizon,
  aalenJohansen,
  CENSORED,
  COMPETING,
  EVENT,
  nelsonAalen,
  outcomesAt,
  randomBelow,
  sumOf,
  take,
} from "@islet/numeric";
import { z } from "zod";
import type { BinaryProblem, Observed, OutcomeKind } from "../kind.ts";
import { eventLayout } from "./layout.ts";
import { type EventOutcome, eventTimesOf } from "./outcome.ts";
import { timesFor } from "./times.ts";

/** Rows in none of the strata get no weight. */
function problemAt(
  horizon: number,
  { outcome, weights }: Observed<EventOutcome>,
  strata?: readonly Int32Array[],
): BinaryProblem {
  const { times, causes, entries, origin } = outcome;
  const position = timesFor(outcome).indexOf(horizon);
  // None with late entry: late entrants are survivors, and so healthier than the cohort that the observed risk is of.
  const riskWeightsOf = (part: AtHorizon, own: Float64Array): Float64Array =>
    sumOf(part.weights) > 0 ? own : part.weights;
  if (!strata) {
    const all = outcomesAt({ times, causes, weights, entries, origin }, horizon);
    return { horizon, position, ...all, riskWeights: entries ? undefined : riskWeightsOf(all, weights) };
  }
  const parts = strata.map((rows) => {
    const stratum = { times: take(times, rows), causes: take(causes, rows), weights: take(weights, rows) };
    return outcomesAt({ ...stratum, entries: entries && take(entries, rows), origin }, horizon);
  });
  const joined = <Values extends Uint8Array | Float64Array>(
    all: Values,
    partAt: (at: number) => Values,
  ): Values => {
    for (const [at, rows] of strata.entries()) {
      const part = partAt(at);
      for (let place = 0; place < rows.length; place++) all[rows[place]] = part[place];
    }
    return all;
  };
  return {
    horizon,
    position,
    labels: joined<Uint8Array>(new Uint8Array(times.length), (at) => parts[at].labels),
    weights: joined<Float64Array>(new Float64Array(times.length), (at) => parts[at].weights),
    riskWeights: entries
      ? undefined
      : joined<Float64Array>(new Float64Array(times.length), (at) =>
          riskWeightsOf(parts[at], take(weights, strata[at])),
        ),
    correct: (influences) =>
      joined<Float64Array>(influences.slice(), (at) => parts[at].correct(take(influences, strata[at]))),
  };
}

export const event: OutcomeKind<EventOutcome> = {
  schema: z.object({
    type: z.literal("event"),
    times: z.instanceof(Float32Array),
    causes: z.instanceof(Uint8Array),
    entries: z.instanceof(Float32Array).optional(),
    origin: z.number().positive().optional(),
    horizons: z.array(z.number()).min(1),
  }),
  // Censoring is estimated among the rows that the first repeat tests.
  pooledRepeats: 1,
  lastViewSuffices: true,
  // Everyone may have the event in the end.
  rarer: (withOutcome) => withOutcome,
  strata: ({ labels }) => labels,
  refusal: (learner) => `${learner} is for a binary outcome. Put hazards round it.`,
  meanRisks: (rows) => aalenJohansen(eventTimesOf(rows), timesFor(rows.outcome)),
  // White and Royston (2009), for each cause: its indicator, and its cumulative hazard while under observation.
  imputationTerms: (rows) =>
    [EVENT, COMPETING].flatMap((cause) => [
      Float32Array.from(rows.outcome.causes, (ending) => Number(ending === cause)),
      nelsonAalen(eventTimesOf(rows), cause),
    ]),
  problems: (rows, strata) => rows.outcome.horizons.map((horizon) => problemAt(horizon, rows, strata)),
  withLastOutput: (outcome) => ({ ...outcome, horizons: outcome.horizons.slice(-1) }),
  withEveryOutput: (outcome) => ({ ...outcome, horizons: timesFor(outcome) }),
  saved: ({ horizons, origin }, threshold) => ({
    horizons: horizons.map((horizon) => ({
      horizon,
      name: String(horizon),
      ...(origin && { origin }),
      threshold,
    })),
  }),
  layout: eventLayout,
  example: (labels, random) => ({
    type: "event",
    times: Float32Array.from(labels, (label) => 1 + randomBelow(random, label ? 8 : 14)),
    causes: Uint8Array.from(labels, (label) => label || (random() < 0.3 ? COMPETING : CENSORED)),
    horizons: [3, 6],
  }),
};
