// The library's options and messages, in the page's own words.
import { listOf } from "@islet/core/errors";
import { listIn, type Settings } from "./settings.ts";
import type { Asked } from "./worker/work.ts";

const OPTION_NAMES: Readonly<Record<string, string>> = {
  asOf: "Moment of prediction",
  bootstrap: "An interval round each patient's risk",
  categorical: "Category",
  compare: "Existing score",
  competing: "Competing events",
  drop: "Left out",
  features: "Predictors",
  followUp: "Follow-up time",
  group: "Patient number",
  horizon: "Risk by these times",
  maxFeatures: "At most so many predictors",
  missing: "Codes for missing",
  negative: "No event",
  numeric: "Measurement",
  positive: "It happened",
  positiveAbove: "It happened above",
  target: "Outcome",
  where: "Only the rows where",
};

export function optionName(option: string): string {
  if (Object.hasOwn(OPTION_NAMES, option)) return OPTION_NAMES[option];
  return option[0].toUpperCase() + option.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** What one run's settings have that some other's lack, such as "Left out: bmi". */
export function differencesOf(own: Settings, all: readonly Settings[]): string[] {
  return Object.keys(own).flatMap((option) => {
    const items = listIn(own, option).filter((item) =>
      all.some((other) => !listIn(other, option).includes(item)),
    );
    return items.length > 0 ? `${optionName(option)}: ${listOf(items, 8)}` : [];
  });
}

/** The library's messages end by naming the command's flags, for which the page has choices and fields. */
export function withoutFlags(message: string): string {
  const sentences = message.replace(/^--where/, "The condition").split(/(?<=[.?]) (?=[A-Z"])/);
  return sentences
    .filter(
      (sentence, at) =>
        at === 0 || !/(^| )--[a-z]/.test(sentence) || /Choose a (later )?--horizon/.test(sentence),
    )
    .join(" ")
    .replace(/ --where/, " the condition")
    .replace(/(^| )--as-of/, "$1the moment of prediction")
    .replace(/(^| )--([a-z-]+)/g, (_, space, flag) => space + flag.replaceAll("-", " "));
}

const WANTED: Readonly<Record<string, string>> = {
  bootstrap: "Type a whole number from 20 to 1000.",
  horizon: "Type times above 0, with commas between them, such as 5, 10.",
  maxFeatures: "Type a whole number, 1 or more.",
  positiveAbove: "Type a plain number, such as 6.5.",
};

/** The option that a message is about: the one whose value was refused, or else that of its first flag. */
function faultIn(message: string): [option: string, fault: string] {
  const [, refused, reason] = /^[^,]+, option "(\w+)[^"]*": (.*)/.exec(message) ?? [];
  if (refused) return [refused, WANTED[refused] ?? reason];
  const [, flag = ""] = /(?:^| )--([a-z-]+)/.exec(message) ?? [];
  return [flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase()), withoutFlags(message)];
}

/** Parts the messages that belong beside a box from the questions. `boxes` are the options that the screen has one for. */
export function sorted(
  all: readonly Asked[] = [],
  boxes: readonly string[],
): { faults: Record<string, string>; questions: Asked[] } {
  const [faults, questions]: [Record<string, string>, Asked[]] = [{}, []];
  for (const asked of all) {
    const [option, fault] = faultIn(asked.text);
    if (asked.answers.length === 0 && boxes.includes(option)) faults[option] = fault;
    else if (asked.isOfCondition) faults.where = fault;
    else questions.push(asked);
  }
  return { faults, questions };
}
