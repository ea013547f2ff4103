import { InputError } from "@islet/core/errors";
import { BINARY } from "@islet/core/outcomes";
import { positionsOf } from "@islet/tables/cells";
import type { OutcomeReader, OutcomeReaders } from "../reader.ts";
import { labelForModel, nameNow } from "../recoding.ts";
import { labelAsTrained, labelByOptions } from "./labels.ts";

function readerOf(target: string, label: OutcomeReader["label"]): OutcomeReader {
  const reader: OutcomeReader = {
    columns: [target],
    ending: [target],
    positionsIn: (names) => positionsOf([target], names),
    label,
    read: () => ({ outcome: BINARY, coding: {}, readings: [], clocks: [] }),
    atLandmark: (table, _timeline, _reading, hasEnded) => ({
      table,
      reader,
      hasEnded,
      reason: "for having had the outcome by the moment of prediction, or none recorded after it",
    }),
    answersFor: ({ name, kind }) =>
      kind === "time" ? [{ text: "It is the follow-up time", change: { followUp: name } }] : [],
  };
  return reader;
}

export const binary: OutcomeReaders = {
  forTraining(options) {
    const idle = (["start", "closedOn", "entry", "riskFrom", "competing", "horizon"] as const).find(
      (key) => options[key] !== undefined,
    );
    if (options.cut !== undefined)
      throw new InputError("`cut` is for an outcome with levels. List those with `ordered` or `classes`.");
    if (idle)
      throw new InputError(`\`${idle}\` needs the column of follow-up times. Name it with \`followUp\`.`);
    return readerOf(options.target, (target, numeric) => labelByOptions(target, options, numeric));
  },
  forModel(saved, names, options) {
    if (
      (["followUp", "start", "entry", "riskFrom", "competing"] as const).some(
        (key) => options[key] !== undefined,
      )
    )
      throw new InputError(
        "This model's outcome is a yes or no, so it takes no `followUp`, `start`, `entry`, `riskFrom` or `competing`.",
      );
    const name = nameNow("target", saved.name, names, options, saved);
    return readerOf(name, labelForModel({ ...saved, name }, options, labelByOptions, labelAsTrained));
  },
};
