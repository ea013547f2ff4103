import { InputError, quote } from "@islet/core/errors";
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
    read: () => ({ outcome: BINARY, coding: {}, readings: [], leaksIn: () => [] }),
    atLandmark: (table, _timeline, _reading, hasEnded) => ({
      table,
      reader,
      hasEnded,
      reason: "for having had the outcome by the moment of prediction, or none recorded after it",
    }),
    askAboutTime: ({ name }) => ({
      text:
        `Is ${quote(name)} a follow-up time? It runs from near zero, and is linked to the outcome, so it may give the outcome away. ` +
        `To model risk by a given time, add \`followUp\` ${quote(name)}. Or leave it out with \`drop\` ${quote(name)}.`,
      answers: [{ text: "It is the follow-up time", change: { followUp: name } }],
    }),
  };
  return reader;
}

export const binary: OutcomeReaders = {
  forTraining(options) {
    const idle = (["start", "entry", "riskFrom", "competing", "horizon"] as const).find(
      (key) => options[key] !== undefined,
    );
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
    const name = nameNow("target", saved.name, names, options);
    return readerOf(name, labelForModel({ ...saved, name }, options, labelByOptions, labelAsTrained));
  },
};
