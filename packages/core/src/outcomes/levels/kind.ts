// Grades or classes. A model has an output for each level, and is judged at each cut between grades, or on each class against the rest.

import { range, sumOf } from "@islet/numeric";
import { z } from "zod";
import { gather, integers, split, transpose } from "../../tensor/shape.ts";
import { type Layout, OUTPUT_NAME, type OutcomeKind, type SavedOutputs } from "../kind.ts";
import { type Levels, type LevelsOutcome, levelsSchema } from "./outcome.ts";
import { spansOf, withCuts } from "./positions.ts";

const WITH_CUTS = "risk_and_cuts";

/** The chosen cut is the last. */
function viewPositions(outcome: Levels & Pick<LevelsOutcome, "views">): number[] {
  const { names, ordered, cut, views } = outcome;
  const all = Array.from(range(spansOf(outcome).length));
  if (views) return views === "last" ? all.slice(-1) : all;
  return ordered ? all.slice(names.length) : all.filter((position) => position !== cut);
}

function layout({ levels, threshold }: SavedOutputs): Layout {
  if (!levels) throw new Error("The outputs have no levels");
  const width = spansOf(levels).length;
  const outputs = levels.names.map((level, position) => ({
    name: `${OUTPUT_NAME}_${level}`,
    position,
    level,
  }));
  return {
    format: 3,
    width,
    outputs,
    headline: { position: width - 1 },
    thresholds: viewPositions(levels).map((position) => (position === width - 1 ? threshold : undefined)),
    metadata: {},
    names: [OUTPUT_NAME, WITH_CUTS],
    tensorsOf: (all) => [
      transpose(gather(transpose(all), integers(outputs.map(({ position }) => position)))),
      all,
    ],
    columnsFrom: (_other, all) => split(all, width, 1),
    risksFrom: (other, all) =>
      withCuts(
        levels,
        new Float64Array(all.subarray(0, (all.length / layout(other).width) * outputs.length)),
      ),
  };
}

export const levels: OutcomeKind<LevelsOutcome> = {
  schema: z.object({
    type: z.literal("levels"),
    level: z.instanceof(Uint8Array),
    views: z.enum(["last", "every"]).optional(),
    ...levelsSchema.shape,
  }),
  pooledRepeats: Infinity,
  lastViewSuffices: false,
  rarer: Math.min,
  strata: ({ outcome }) => outcome.level,
  refusal: (learner) => `${learner} cannot be fitted to an outcome with several levels.`,
  meanRisks({ outcome, weights }) {
    const totals = new Float64Array(outcome.names.length);
    for (let row = 0; row < weights.length; row++) totals[outcome.level[row]] += weights[row];
    const total = sumOf(totals);
    return Array.from(
      withCuts(
        outcome,
        totals.map((own) => own / total),
      ),
    );
  },
  imputationTerms: ({ outcome: { names, level } }) =>
    names.slice(1).map((_, before) => Float32Array.from(level, (own) => Number(own === before + 1))),
  problems({ outcome, weights }) {
    const spans = spansOf(outcome);
    return viewPositions(outcome).map((position) => {
      const [first, last] = spans[position];
      const labels = outcome.level.map((own) => Number(first <= own && own <= last));
      return { labels, weights, position, level: outcome.names[first] };
    });
  },
  withLastOutput: (outcome) => ({ ...outcome, views: "last" }),
  withEveryOutput: (outcome) => ({ ...outcome, views: "every" }),
  saved: ({ names, ordered, cut }, threshold) => ({ levels: { names, ordered, cut }, threshold }),
  layout,
  example: (labels, random) => ({
    type: "levels",
    names: ["low", "middle", "high"],
    ordered: true,
    cut: 1,
    level: Uint8Array.from(labels, (label) => label && (random() < 0.5 ? 1 : 2)),
  }),
};
