import { asking, InputError, quote } from "@islet/core/errors";
import type { EventOutcome } from "@islet/core/outcomes";
import { isCoded } from "@islet/core/schema";
import { CENSORED, type EventTimes, indicesWhere, quantilesOf, range, take } from "@islet/numeric";
import { columnFinder, positionsOf } from "@islet/tables/cells";
import {
  type Durations,
  horizonIn,
  type TimeReading,
  type Times,
  unitSpelled,
  unitsGiven,
} from "@islet/tables/time";
import { firstRowsOf, identitiesOf } from "../../propose/keys.ts";
import { hintOf, namesAnIdentifier } from "../../propose/names.ts";
import { causesIn, withColumns } from "../../visits/landmark.ts";
import { causesOf, MOST_CHOICES } from "../classes.ts";
import type {
  LabelledRows,
  NewOutcomeOptions,
  OutcomeRead,
  OutcomeReader,
  OutcomeReaders,
} from "../reader.ts";
import { labelForModel, nameNow } from "../recoding.ts";
import { withClosingDate } from "./closing-date.ts";
import { readEntries } from "./entry.ts";
import { inTrainedUnit, readFollowUpTimes, timeLeft } from "./follow-up.ts";
import { checkHorizons, type Horizon, horizonsOf, inUnitOfHorizons } from "./horizons.ts";
import { labelAsTrained, labelByOptions } from "./labels.ts";
import { checkWatched, defaultOrigin } from "./origin.ts";
import { patientColumn, refuseUnjoined, sequencesOf } from "./start-stop.ts";

/** Where training and a saved model differ. */
interface Design extends Pick<OutcomeReader, "label">, Pick<TimeReading, "trained"> {
  readonly target: string;
  readonly followUp: string;
  readonly entry?: string;
  readonly entryUnit?: Durations["unit"];
  /** What to do if too few are at risk early on. */
  readonly remedy?: string;
  readonly closedOn?: string;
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
  const { target, followUp, entry, closedOn, features = [], trained, label } = design;
  const columns = [target, followUp, ...(start ? [start] : []), ...(entry ? [entry] : [])];

  function timesIn(
    rows: Omit<LabelledRows, "weights">,
  ): Omit<EventTimes, "weights"> & Pick<Durations, "unit"> {
    const { labels, competing, timeZone, timeUnit } = rows;
    const [status, end, ...others] = rows.columns;
    const [from, entered] = start ? others : [undefined, ...others];
    const causes = causesOf(status, labels, competing);
    const written = readFollowUpTimes(
      end,
      from,
      { timeZone, timeUnit, trained, label: rows.unitOf?.(end.name) },
      (ends) => withClosingDate(ends, (row) => causes[row] === CENSORED, closedOn, timeZone),
    );
    const converted = design.inModelUnit(written);
    return {
      times: new Float32Array(converted.values),
      causes,
      entries:
        entered &&
        readEntries(
          entered,
          from,
          { written, converted },
          { timeZone, timeUnit, trained: design.entryUnit, label: rows.unitOf?.(entered.name) },
        ),
      unit: converted.unit,
    };
  }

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
      const entered = entry ? positions[positions.length - 1] : -1;
      if (positions.slice(0, -1).includes(entered))
        throw new InputError(
          "`entry` must be a column of its own. It says when observation began, `followUp` when it ended, and any `start` when the clock was at 0.",
        );
      if (entry && features.map(columnFinder(names)).includes(entered))
        throw new InputError(`The entry, ${quote(names[entered])}, cannot be among \`features\`.`);
      return positions;
    },

    joining(rows, profiles, group) {
      if (!entry || group === false) return undefined;
      const [status, end] = rows.columns;
      const { times, causes, entries = times } = timesIn(rows);
      const spells = { times, causes, entries, rowNumbers: end.cleaning.rowNumbers };
      const key = group ?? patientColumn(spells, profiles);
      const sequences = key && sequencesOf(spells, firstRowsOf(identitiesOf(key)), key.name);
      if (!sequences || sequences.length === times.length) return undefined;
      return {
        firsts: Int32Array.from(sequences, ([first]) => first),
        lasts: Int32Array.from(sequences, (own) => own[own.length - 1]),
        ending: [status, end],
        reading: `Rows with the same ${quote(key.name)} are one follow-up, which is predicted from the first. The values in later rows are not used.`,
      };
    },

    read(rows) {
      const { weights } = rows;
      const { unit, ...ended } = timesIn(rows);
      const settled = design.settle({ ...ended, weights }, unit, rows);
      const { times, causes, entries } = ended;
      const origin = settled.horizons[0]?.origin;
      const outcome: EventOutcome = {
        type: "event",
        times,
        causes,
        // If all were observed from 0, it is the plain analysis.
        ...((origin || entries?.some(Boolean)) && { entries: entries ?? new Float32Array(times.length) }),
        ...(origin && { origin }),
        horizons: settled.horizons.map(({ horizon }) => horizon),
      };
      checkHorizons(outcome, settled.coding.followUp?.unit, design.whose);
      const readings = [...settled.readings, ...checkWatched(outcome, design.whose, design.remedy)];
      const { rowNumbers } = rows.columns[1].cleaning;
      return {
        ...settled,
        outcome,
        readings,
        checkPatients:
          entries &&
          ((firstRows, key) => refuseUnjoined({ times, causes, entries, rowNumbers }, firstRows, key)),
        clocks: [{ name: rows.columns[1].name, times, ended: causes }],
      };
    },

    atLandmark(table, timeline, reading) {
      if (entry)
        throw new InputError(
          "`entry` cannot be used with visits, where follow-up starts at the moment of prediction. The nearest is a landmark analysis: leave out `entry`, and keep with `where` the patients who had entered by `asOf`.",
        );
      const closed = (ends: Times): Times => {
        if (ends.type !== "instants") return ends;
        const causes = causesIn(table, { columns, label }, reading);
        return withClosingDate(ends, (row) => causes[row] === CENSORED, closedOn, reading.timeZone);
      };
      const { name, values, unit } = design.inModelUnit(
        timeLeft(table, timeline, followUp, start, { ...reading, trained }, closed),
      );
      const cells = Array.from(values, (time) => (Number.isNaN(time) ? "" : time));
      return {
        table: withColumns(table, [{ name, cells, codes: range(cells.length), unit }]),
        reader: readerOf(design, undefined),
        hasEnded: (row) => values[row] <= 0,
        reason: "for having had the outcome, or left, by the moment of prediction",
      };
    },

    answersFor: () => [],
  };
}

/** This table's column of entries. To take its patients as observed from the start, in silence, would make every risk too low. */
function entryNow(
  trained: string | undefined,
  names: readonly string[],
  used: readonly string[],
  { entry }: NewOutcomeOptions,
): string | undefined {
  if (entry !== undefined) return entry || undefined;
  if (trained === undefined || columnFinder(names)(trained) >= 0) return trained;
  throw asking(
    [trained],
    `There is no column ${quote(trained)}, which held the entry in training. Name the one that does with \`entry\`. If all these patients were observed from the start, add \`entry: false\`.`,
    [
      { text: "All were observed from the start", change: { entry: false } },
      ...names
        .filter((name) => name && !used.includes(name) && !namesAnIdentifier(hintOf(name)))
        .slice(-MOST_CHOICES)
        .map((name) => ({ text: name, change: { entry: name } })),
    ],
  );
}

export const event: OutcomeReaders = {
  forTraining(options) {
    const { target, followUp = "", start, horizon, features, riskFrom } = options;
    const entry = options.entry || undefined;
    const settle: Design["settle"] = (
      { times, causes, weights, entries },
      unit,
      { columns, order, counts, competing, unitOf },
    ) => {
      const [end, entered] = [columns[1], columns[columns.length - 1].name];
      const origin =
        (riskFrom === undefined
          ? entries && defaultOrigin({ times, causes, entries })
          : horizonIn(riskFrom, unit)) || undefined;
      // With a split by time, the latest rows have the shortest follow-up, and so set the default horizon.
      const [earliest] = order ? quantilesOf(order, [0.8], counts) : [];
      const latest = indicesWhere(times.length, (row) => !order || order[row] >= earliest);
      const horizons = horizonsOf(
        horizon,
        {
          times: take(times, latest),
          causes: take(causes, latest),
          weights: take(weights, latest),
          counts: counts && take(counts, latest),
          entries: entries && take(entries, latest),
          origin,
        },
        unit,
      );
      const reading = `No \`horizon\` was given, so the risk is that by time ${horizons[0].name}, a round time that the follow-up supports.`;
      // A display name may give a unit that is no length of time, such as cycles.
      const remembered = {
        name: end.name,
        start: start && (columns[2]?.name ?? start),
        ...(entry && {
          entry: entered,
          entryUnit: unitsGiven(options.timeUnit, entered).named ?? unitSpelled(unitOf?.(entered)),
        }),
        unit: unit ?? unitOf?.(end.name),
        competing: [...competing],
      };
      const readings = [
        horizon === undefined && reading,
        riskFrom === undefined &&
          origin !== undefined &&
          `Too few are at risk before time ${origin}, so risks count from then, among those still free of the outcome. \`riskFrom\` chooses another time.`,
      ].filter((text) => text !== false);
      return { horizons, coding: { followUp: remembered }, readings };
    };
    return readerOf(
      {
        target,
        closedOn: options.closedOn,
        followUp,
        entry,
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
    const target = nameNow("target", saved.name, names, options, saved);
    const name = nameNow("followUp", before.name, names, options, saved);
    const isRenamed = options.followUp !== undefined;
    const start =
      options.start ??
      (!isRenamed || columnFinder(names)(before.start ?? "") >= 0 ? before.start : undefined);
    const entry = entryNow(before.entry, names, [target, name], options);
    const entryUnit = entry === before.entry ? unitSpelled(before.entryUnit) : undefined;
    const origin = options.horizons?.[0]?.origin ?? 0;
    if (options.riskFrom !== undefined && horizonIn(options.riskFrom, before.unit) !== origin)
      throw new InputError(
        `This model's risks count from ${origin}. For another \`riskFrom\`, train it again.`,
      );
    return readerOf(
      {
        target,
        followUp: name,
        closedOn: options.closedOn,
        entry,
        entryUnit,
        remedy: "A model that is trained with a later `riskFrom` would suit these patients",
        // A column of the same name as in training has the unit that it had then, unless it states another.
        trained: isRenamed || !isCoded(saved) ? undefined : unitSpelled(before.unit),
        whose: "In these patients: ",
        label: labelForModel({ ...saved, name: target }, options, labelByOptions, labelAsTrained),
        inModelUnit: (times) => inTrainedUnit(times, before.unit),
        settle: (_ended, _unit, { isSaved, competing }) => ({
          horizons: (options.horizons ?? []).map(({ horizon, name: typed }) => ({
            horizon,
            name: typed,
            ...(origin && { origin }),
          })),
          coding: {
            followUp: {
              ...before,
              name,
              start,
              entry,
              entryUnit,
              competing: isSaved ? before.competing : [...competing],
            },
          },
          readings:
            isCoded(saved) || before.unit
              ? []
              : [`The model's horizon has no unit, so it is read in that of ${quote(name)}.`],
        }),
      },
      start,
    );
  },
};
