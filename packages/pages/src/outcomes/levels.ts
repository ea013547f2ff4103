// Levels and cuts, in the user's own words.

import { type Labels, labelsOf, namerFor, type OutcomeCoding } from "@islet/core/schema";

export interface LevelNames {
  readonly ordered: boolean;
  /** Their display names, in order. */
  readonly all: readonly string[];
  /** The name of the level that the chosen cut starts at, as results have it. */
  readonly chosen: string;
  /** "severe", or with grades "moderate or higher". */
  cut(level: string): string;
}

export function levelNames({
  outcome,
  labels = labelsOf([outcome]),
}: {
  readonly outcome: OutcomeCoding;
  readonly labels?: Labels;
}): LevelNames {
  const { names = [], values = [], ordered = false, cut = 0 } = outcome.levels ?? {};
  const namer = namerFor(labels);
  // A new table may have other values for the model's levels.
  const all = names.map((name, at) =>
    name === values[at].join("+")
      ? values[at].map((value) => namer.value(outcome.name, value)).join(" + ")
      : namer.value(outcome.name, name),
  );
  return {
    ordered,
    all,
    chosen: names[cut],
    cut(level) {
      const at = names.indexOf(level);
      // A bare number would read as a count.
      const name = /^[\d.+ -]+$/.test(all[at]) ? `${namer.column(outcome.name)} ${all[at]}` : all[at];
      return ordered && at < names.length - 1 ? `${name} or higher` : name;
    },
  };
}

/** " (moderate or higher)", to follow the outcome's name. It is empty for an outcome with no levels. */
export function cutText(outcome: OutcomeCoding | undefined, labels?: Labels): string {
  if (!outcome?.levels) return "";
  const names = levelNames({ outcome, labels });
  return ` (${names.cut(names.chosen)})`;
}
