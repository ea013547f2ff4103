import { checkHorizons, checkWatched } from "@islet/cohort";
import { takeRows } from "@islet/core";
import { InputError, quote } from "@islet/core/errors";
import { viewsOf } from "@islet/core/fitting";
import { eventTimesOf, timesFor } from "@islet/core/outcomes";
import { joinArrays, math, medianFollowUp, sumOf, take } from "@islet/numeric";
import type { WorkflowMethods } from "../methods.ts";
import { wrongProtocols } from "./wrong-protocols.ts";

/** Past this ratio, follow-up is likely to be in another unit. */
const OTHER_UNIT = 6;

export const eventWorkflows: WorkflowMethods = {
  hasClasses: false,
  wrongProtocols,

  siteNotices: (data, sites) =>
    viewsOf(
      data,
      sites.map(({ rows }) => rows),
    ).flatMap(({ horizon, weights }) =>
      sites
        .filter(({ rows }) => sumOf(take(weights, rows)) === 0)
        .map(
          ({ name }) =>
            `No one at ${quote(name)} was followed ${eventTimesOf(data).entries ? "for part of the way " : ""}to time ${horizon}, so that site is left out of the figures by then.`,
        ),
    ),

  checkLatest: ({ data, outcome }, rows) => {
    const [latest, whose] = [eventTimesOf(takeRows(data, rows)), "In the latest rows, which are tested: "];
    checkHorizons(latest, outcome.followUp?.unit, whose);
    checkWatched(latest, whose);
  },

  checkAgainst({ medianFollowUp: before = Number.NaN }, data) {
    const followUp = eventTimesOf(data);
    const { times, origin = 0 } = followUp;
    // With age as the time scale, those who were all observed from the origin were not observed from birth.
    const entries = followUp.entries?.map((entry, row) => Math.max(entry, Math.min(origin, times[row])));
    const ratio = (medianFollowUp({ ...followUp, entries }) ?? Number.NaN) / before;
    if (ratio > OTHER_UNIT)
      throw new InputError(
        `Follow-up here is ${Math.round(ratio)} times as long as in development, so it seems to be in another unit. Convert it to the model's.`,
      );
  },

  // Before the horizon, the hazard is taken as constant.
  risksFromOutput(data, risks) {
    const { horizons, origin = 0 } = eventTimesOf(data);
    return joinArrays(
      timesFor({ horizons, origin }).map((time) =>
        risks.map((risk) => 1 - math.pow(1 - risk, (time - origin) / (horizons[0] - origin))),
      ),
    );
  },
};
