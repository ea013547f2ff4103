import { InputError, listOf, quote } from "@islet/core/errors";
import type { EventOutcome } from "@islet/core/outcomes";
import { type EventTimes, indicesWhere, quantilesOf, range, take } from "@islet/numeric";
import { columnFinder, positionsOf } from "@islet/tables/cells";
import { type Durations, type TimeReading, unitSpelled } from "@islet/tables/time";
import { withColumns } from "../../visits/landmark.ts";
import { causesOf } from "../classes.ts";
import type { LabelledRows, OutcomeRead, OutcomeReader, OutcomeReaders } from "../reader.ts";
import { labelForModel, nameNow } from "../recoding.ts";
import { inTrainedUnit, readFollowUpTimes, timeLeft } from "./follow-up.ts";
import { checkHorizons, type Horizon, horizonsOf, inUnitOfHorizons } from "./horizons.ts";
import { labelAsTrained, labelByOptions } from "./labels.ts";
import { timeGivenAway } from "./leaks.ts";

/** Where training and a saved model differ. */
interface Design extends Pick<OutcomeReader, "label">, Pick<TimeReading, "trained"> {
  readonly target: string;
  readonly followUp: string;
  readonly features?: readonly string[];
  /** Starts a message about the horizons. */
  readonly whose?: string;
  inModelUnit(times: Durations): Durations;
  settle(
    ended: EventTimes,
    unit: Durations["unit"],
    rows: LabelledRows,
  ): Pick<OutcomeRead, "coding" | "readings"> & { horizons: Horizon[] };
}

function readerOf(design: Design, start: string | undefined): OutcomeReader {
  const { target, followUp, features = [], trained, label } = design;
  const columns = [target, followUp, ...(start ? [start] : [])];
  return {
    columns,
    ending: [target, followUp],
    label,

    positionsIn(names) {
      const positions = positionsOf(columns, names);
      const [status, end] = positions;
      if (end === status)
        throw new InputError(
          "`followUp` names the times, and `target` the status. They must be two columns.",
        );
      if (features.map(columnFinder(names)).includes(end))
        throw new InputError(`The follow-up, ${quote(names[end])}, cannot be among \`features\`.`);
      return positions;
    },

    read(rows) {
      const { labels, weights, competing, timeZone, timeUnit } = rows;
      const [status, end, from] = rows.columns;
      const { values, unit } = design.inModelUnit(
        readFollowUpTimes(end, from, { timeZone, timeUnit, trained, label: rows.unitOf?.(end.name) }),
      );
      const ended = { times: new Float32Array(values), causes: causesOf(status, labels, competing) };
      const settled = design.settle({ ...ended, weights }, unit, rows);
      const outcome: EventOutcome = {
        type: "event",
        ...ended,
        horizons: settled.horizons.map(({ horizon }) => horizon),
      };
      checkHorizons(outcome, settled.coding.followUp?.unit, design.whose);
      return { ...settled, outcome, leaksIn: (predictors) => timeGivenAway(predictors, outcome) };
    },

    atLandmark(table, timeline, reading) {
      const { name, values, unit } = design.inModelUnit(
        timeLeft(table, timeline, followUp, start, { ...reading, trained }),
      );
      const cells = Array.from(values, (time) => (Number.isNaN(time) ? "" : time));
      return {
        table: withColumns(table, [{ name, cells, codes: range(cells.length), unit }]),
        reader: readerOf(design, undefined),
        hasEnded: (row) => values[row] <= 0,
        reason: "for having had the outcome, or left, by the moment of prediction",
      };
    },

    askAboutTime: ({ name, partners = [] }) => ({
      text:
        `${quote(name)}${partners.length > 0 ? `, with ${listOf(partners.map(quote))},` : ""} tells how long follow-up lasted, and so would give the outcome away. ` +
        `Leave it out with \`drop\` ${quote(name)}.`,
      answers: [],
    }),
  };
}

export const event: OutcomeReaders = {
  forTraining(options) {
    const { target, followUp = "", start, horizon, features } = options;
    const settle: Design["settle"] = (
      { times, causes, weights },
      unit,
      { columns: [, end, from], order, competing, unitOf },
    ) => {
      // With a split by time, the latest rows have the shortest follow-up, and so set the default horizon.
      const [earliest] = order ? quantilesOf(order, [0.8]) : [];
      const latest = indicesWhere(times.length, (row) => !order || order[row] >= earliest);
      const horizons = horizonsOf(
        horizon,
        { times: take(times, latest), causes: take(causes, latest), weights: take(weights, latest) },
        unit,
      );
      const reading = `No \`horizon\` was given, so the risk is that by time ${horizons[0].name}, a round time that the follow-up supports.`;
      // A display name may give a unit that is no length of time, such as cycles.
      const remembered = {
        name: end.name,
        start: from?.name ?? start,
        unit: unit ?? unitOf?.(end.name),
        competing: [...competing],
      };
      return { horizons, coding: { followUp: remembered }, readings: horizon === undefined ? [reading] : [] };
    };
    return readerOf(
      {
        target,
        followUp,
        features,
        settle,
        label: (status) => labelByOptions(status, options),
        inModelUnit: (times) => inUnitOfHorizons(times, horizon),
      },
      start,
    );
  },

  forModel(saved, names, options) {
    const { followUp: before = { name: "", competing: [] } } = saved;
    const target = nameNow("target", saved.name, names, options);
    const name = nameNow("followUp", before.name, names, options);
    const isRenamed = options.followUp !== undefined;
    const start =
      options.start ??
      (!isRenamed || columnFinder(names)(before.start ?? "") >= 0 ? before.start : undefined);
    return readerOf(
      {
        target,
        followUp: name,
        // A column of the same name as in training has the unit that it had then, unless it states another.
        trained: isRenamed ? undefined : unitSpelled(before.unit),
        whose: "In these patients: ",
        label: labelForModel({ ...saved, name: target }, options, labelByOptions, labelAsTrained),
        inModelUnit: (times) => inTrainedUnit(times, before.unit),
        settle: (_ended, _unit, { isSaved, competing }) => ({
          horizons: (options.horizons ?? []).map(({ horizon, name: typed }) => ({ horizon, name: typed })),
          coding: {
            followUp: { ...before, name, start, competing: isSaved ? before.competing : [...competing] },
          },
          readings: [],
        }),
      },
      start,
    );
  },
};
