// The library's options and messages, in the page's own words.

import { listOf } from "@islet/core/errors";
import { aboutKey, itemsOf, withOptionsAs, withoutRemedies } from "@islet/plan";
import { listIn, type Settings } from "./settings.ts";
import type { Asked } from "./worker/work.ts";

const IN_SENTENCES: Readonly<Record<string, string>> = {
  where: "the condition",
  asOf: "the moment of prediction",
  horizon: "horizon",
};

export function optionName(option: string): string {
  return aboutKey(option)?.title ?? option;
}

export function valueText(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "none";
  const { kind } = Object(value);
  return typeof kind === "string"
    ? `a spec of the kind ${kind}`
    : listOf(
        Object(value).constructor === Object
          ? Object.entries(Object(value)).map(([name, inner]) =>
              typeof inner === "object" ? name : `${name}: ${inner}`,
            )
          : itemsOf(value),
        8,
      );
}

/** What one run's settings have that some other's lack, such as "Left out: bmi". */
export function differencesOf(chosen: Settings, all: readonly Settings[]): string[] {
  return Object.keys(chosen).flatMap((option) => {
    const items = listIn(chosen, option).filter((item) =>
      all.some((other) => !listIn(other, option).includes(item)),
    );
    return items.length > 0 ? `${optionName(option)}: ${listOf(items, 8)}` : [];
  });
}

export function withControls(message: string): string {
  return withOptionsAs(message, (key) => IN_SENTENCES[key] ?? (aboutKey(key) && `“${optionName(key)}”`));
}

const REFUSED = /^[^,]+, option "(\w+)[^"]*": (.*)/;

/** The library's messages end by naming options, for which the page has choices and boxes. */
export function inPageWords(message: string): string {
  const [, refused, reason] = REFUSED.exec(message) ?? [];
  if (refused) return `${optionName(refused)}: ${reason}`;
  const kept = /Choose a (later )?`horizon`/.test(message) ? message : withoutRemedies(message);
  const spelled = withControls(kept);
  return kept.startsWith("`") ? spelled[0].toUpperCase() + spelled.slice(1) : spelled;
}

/** The option that a message is about: the one whose value was refused, or else the first that it names. */
function faultIn(message: string): [option: string, fault: string] {
  const [, refused, reason] = REFUSED.exec(message) ?? [];
  if (refused) return [refused, reason];
  return [/`(\w+)`/.exec(message)?.[1] ?? "", inPageWords(message)];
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
