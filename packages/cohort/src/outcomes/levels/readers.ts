import { InputError, listOf, quote } from "@islet/core/errors";
import { viewsOf } from "@islet/core/fitting";
import { levelsOf, MOST_LEVELS, spansOf } from "@islet/core/outcomes";
import type { OutcomeCoding } from "@islet/core/schema";
import { range, sumOf } from "@islet/numeric";
import { positionsOf } from "@islet/tables/cells";
import type { Profile } from "../../profile.ts";
import { byClasses, checkFilled } from "../classes.ts";
import type { Labelled, NewOutcomeOptions, OutcomeRead, OutcomeReader, OutcomeReaders } from "../reader.ts";
import { nameNow } from "../recoding.ts";
import { type Coded, cutOf, keyOf, levelOfValues, levelsByOptions } from "./levels.ts";
import { askAboutRareLevels, askForScorableCut } from "./questions.ts";

const OF_OTHER_TYPES = [
  "positive",
  "negative",
  "positiveAbove",
  "followUp",
  "start",
  "closedOn",
  "entry",
  "riskFrom",
  "competing",
] as const;

function refuseOthers(options: NewOutcomeOptions & { readonly horizon?: unknown }): void {
  const idle = ([...OF_OTHER_TYPES, "horizon"] as const).find((key) => options[key] !== undefined);
  if (idle)
    throw new InputError(
      `An outcome with levels takes no \`${idle}\`. ${idle.startsWith("positive") ? "Name the level that thresholds are for with `cut`" : "Leave that out, or `ordered` and `classes`"}.`,
    );
}

/** The labels are those of the chosen cut. */
function label(target: Profile, levels: Coded, saved?: OutcomeCoding): Labelled {
  const places = levelOfValues(target, levels, saved !== undefined);
  const [first, last] = spansOf(levels).at(-1) ?? [0, 0];
  const isCut = (level: number): boolean => first <= level && level <= last;
  const among = (test: (level: number) => boolean): string[] =>
    target.category().levels.filter((_, at) => places[at] >= 0 && test(places[at]));
  if (saved) askForScorableCut(target.name, levels, places);
  const labelled = byClasses(
    target,
    { positive: among(isCut), negative: among((level) => !isCut(level)) },
    "levels",
  );
  const [positive, negative] = [true, false].map((is) =>
    levels.values.filter((_, level) => isCut(level) === is).flat(),
  );
  return { ...labelled, coding: { ...saved, ...labelled.coding, positive, negative, levels }, isSaved: true };
}

function readerOf(name: string, codingOf: (target: Profile) => Coded, saved?: OutcomeCoding): OutcomeReader {
  const reader: OutcomeReader = {
    columns: [name],
    ending: [name],
    positionsIn: (names) => positionsOf([name], names),
    label(target) {
      checkFilled(target);
      return label(target, codingOf(target), saved);
    },
    read({ coding, columns: [target], counts }): OutcomeRead {
      const levels = coding.levels as Coded;
      const places = levelOfValues(target, levels, saved !== undefined);
      const level = Uint8Array.from(target.category().codes, (code) => places[code]);
      const { names, ordered, cut } = levels;
      function checkCounts(firstRows: Int32Array): void {
        const patients = names.map(() => new Map<number, number>());
        for (const [row, own] of level.entries())
          if (patients[own].size < 1000) patients[own].set(firstRows[row], counts?.[row] ?? 1);
        if (!saved)
          askAboutRareLevels(
            name,
            levels,
            patients.map((own) => sumOf([...own.values()])),
          );
      }
      checkCounts(range(level.length));
      return {
        outcome: { type: "levels", level, names, ordered, cut },
        coding: {},
        readings: [],
        clocks: [],
        checkPatients: checkCounts,
      };
    },
    atLandmark: (table, _timeline, _reading, hasEnded) => ({
      table,
      reader,
      hasEnded,
      reason: "for having had the outcome by the moment of prediction, or none recorded after it",
    }),
    sidesToCheck: (data) =>
      viewsOf(data)
        .toReversed()
        .map((view) => ({
          data: view,
          side: ` The outcome here is ${quote(view.level ?? "")}${levelsOf(data).ordered ? " or higher" : ""}.`,
        })),
    answersFor: () => [],
  };
  return reader;
}

export const levels: OutcomeReaders = {
  forTraining(options) {
    refuseOthers(options);
    return readerOf(options.target, (target) => levelsByOptions(target, options));
  },
  forModel(saved, names, options) {
    refuseOthers(options);
    const trained = saved.levels as Coded;
    const [key, cut] = [
      keyOf(trained.ordered),
      options.cut === undefined ? trained.cut : cutOf(trained, options.cut),
    ];
    const given = options.ordered ?? options.classes;
    if (given !== undefined && [options[key] ?? []].flat().length !== trained.names.length)
      throw new InputError(
        `The model's levels are ${listOf(trained.names.map(quote), MOST_LEVELS)}. Give this table's value for each, in that order, with \`${key}\`.`,
      );
    const valuesIn = (target: Profile): Coded["values"] =>
      given === undefined ? trained.values : levelsByOptions(target, { [key]: given }).values;
    return readerOf(
      nameNow("target", saved.name, names, options, saved),
      (target) => ({ ...trained, values: valuesIn(target), cut }),
      saved,
    );
  },
};
