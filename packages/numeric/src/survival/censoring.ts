// Inverse probability of censoring weights: those whose outcome at a horizon is known stand for those who left before it.

import { sumOf } from "../arrays.ts";
import {
  type AtHorizon,
  CENSORED,
  COMPETING,
  EVENT,
  type EventTimes,
  riskSetsOf,
  uncensoredShares,
} from "./estimators.ts";
import { truncatedAt } from "./truncation.ts";

export function outcomesAt(outcomes: EventTimes, horizon: number): AtHorizon {
  const { causes, entries } = outcomes;
  if (entries) return truncatedAt({ ...outcomes, entries }, horizon);
  const sets = riskSetsOf(outcomes);
  const shares = uncensoredShares(sets);
  let passed = sets.findLastIndex(({ time }) => time <= Math.fround(horizon)) + 1;
  // Where the study ends at the horizon itself, those censored on that day were followed to it.
  const last = sets[passed - 1];
  const endsThere =
    last?.time === Math.fround(horizon) && last.ending[CENSORED] > (sets[passed]?.atRisk ?? 0);
  const [labels, weights] = [new Uint8Array(causes.length), new Float64Array(causes.length)];
  // If the last to be followed left before the horizon, nothing is known of the risk by then.
  const isReached = passed < sets.length || endsThere || !last?.ending[CENSORED];
  for (const [at, { rows }] of isReached ? sets.entries() : []) {
    const share = shares[Math.min(at, passed - Number(endsThere))];
    const isFollowed = at >= passed - Number(endsThere);
    for (const row of rows) {
      labels[row] = Number(at < passed && causes[row] === EVENT);
      if ((isFollowed || causes[row] !== CENSORED) && share > 0) weights[row] = outcomes.weights[row] / share;
    }
  }
  passed -= Number(endsThere);

  function correct(influences: Float64Array): Float64Array {
    const corrected = influences.slice();
    let [later, expected] = [sumOf(influences), 0];
    for (let at = 0; at < sets.length; at++) {
      const { rows, atRisk, ending } = sets[at];
      for (let place = 0; place < rows.length; place++) later -= influences[rows[place]];
      const exposed = atRisk - ending[EVENT] - ending[COMPETING];
      // A censored row hands its weight to those who are followed for longer, and so takes on their mean influence.
      const mean =
        at < passed && exposed > ending[CENSORED] * (1 + 1e-9) ? later / (exposed - ending[CENSORED]) : 0;
      const step = mean && (mean * ending[CENSORED]) / exposed;
      for (let place = 0; place < rows.length; place++) {
        const row = rows[place];
        corrected[row] +=
          outcomes.weights[row] * (causes[row] === CENSORED ? mean - step - expected : -expected);
      }
      expected += step;
    }
    return corrected;
  }
  return { labels, weights, correct };
}
