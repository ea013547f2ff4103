// The equation of an ordinal or a multinomial regression, from those of its sums.

import { countedSum } from "@islet/core";
import { levelsOf } from "@islet/core/outcomes";
import type { Estimate } from "@islet/numeric";
import type { Equation } from "../../results/equation.ts";
import type { ResultMethods } from "../methods.ts";
import { brantTest, type Proportional } from "./brant.ts";
import { jointIntervals } from "./intervals.ts";

export interface LevelEquations {
  /** A cut's sum is the log odds of its level or a higher one. All have the equation's `terms`, and its `intercept` is the first's. */
  readonly ordinal?: {
    readonly cuts: readonly { readonly level: string; readonly intercept: Estimate }[];
    readonly proportional?: Proportional;
  };
  /** A level's sum is its log odds against the reference. The equation's own `intercept`, `terms` and so on are the first's. */
  readonly multinomial?: {
    readonly reference: string;
    readonly levels: readonly ({ readonly level: string } & Pick<
      Equation,
      "intercept" | "terms" | "contrasts" | "curves"
    >)[];
  };
}

export const levelEquations: Pick<
  ResultMethods,
  "intervals" | "residualFreedom" | "imputedWith" | "equation" | "joined"
> = {
  intervals: jointIntervals,
  residualFreedom({ data, columns, joint }) {
    const sums = joint?.sums.length ?? 1;
    return countedSum(data) - sums - columns.length * (joint?.parallel ? 1 : sums);
  },
  imputedWith: "an indicator for each level of the outcome",

  // The check is of all cuts, so the first has it.
  equation: ({ joint, checked }) =>
    joint?.parallel && joint.place === 0 && checked
      ? { ordinal: { cuts: [], proportional: brantTest(checked) } }
      : {},

  joined(parts, parallel, data) {
    const [reference, ...names] = levelsOf(data).names;
    const levels = parts.map(({ intercept, terms, contrasts, curves }, at) => ({
      level: names[at],
      intercept,
      terms,
      contrasts,
      curves,
    }));
    const [first] = parts;
    return parallel
      ? {
          ...first,
          ordinal: { ...first.ordinal, cuts: levels.map(({ level, intercept }) => ({ level, intercept })) },
        }
      : { ...first, multinomial: { reference, levels } };
  },
};
