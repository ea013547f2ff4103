// The library's options and messages, in the page's own words.

import { listOf } from "@islet/core/errors";
import { aboutKey } from "@islet/plan";
import { listIn, type Settings } from "./settings.ts";
import type { Asked } from "./worker/work.ts";

export function optionName(option: string): string {
  return aboutKey(option)?.title ?? option;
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

/** The option that a message is about: the one whose value was refused, or else that of its first flag. */
function faultIn(message: string): [option: string, fault: string] {
  const [, refused, reason] = /^[^,]+, option "(\w+)[^"]*": (.*)/.exec(message) ?? [];
  if (refused) return [refused, reason];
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
