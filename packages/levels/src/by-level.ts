// Any binary learner gives the risks of several levels. Grades are climbed one at a time: each fit gives the chance of going
// higher, among those who reached a grade. Classes each get a fit against the rest, and those risks are scaled to add up to 1.

import {
  childContext,
  countedSum,
  createDataset,
  type Dataset,
  defineLearner,
  expectedSeconds,
  type FitContext,
  type FittedLearner,
  fitLearner,
  InputError,
  type LearnerSpec,
  predictRisks,
  prevalence,
  riskGraph,
  rowPerPatient,
  specOption,
  takeRows,
} from "@islet/core";
import { describeFit } from "@islet/core/fitting";
import { BINARY, type Levels, levelsOf, withCuts, withCutsGraph } from "@islet/core/outcomes";
import { LEAST_PATIENTS } from "@islet/core/schema";
import { checkSpec, innerLearner, kindNamed, takesOutcome, type Verdict } from "@islet/core/specs";
import { add, clamp, concat, div, mul, sub, type Tensor } from "@islet/core/tensor";
import { bounded, groupBy, indicesWhere, joinArrays, prevalenceOf, range, take } from "@islet/numeric";
import { z } from "zod";

interface ByLevelState {
  readonly levels: Levels;
  readonly isClimbed: boolean;
  readonly fits: readonly FittedLearner[];
}

/** A forest can say 0 or 1, which would rule a level out. */
const FLOOR = 1e-6;

function problemFor(data: Dataset, at: number, isClimbed: boolean): Dataset {
  const { level } = levelsOf(data);
  const labels = level.map((own) => Number(isClimbed ? own > at : own === at));
  const all = { ...data, labels, outcome: BINARY };
  return isClimbed && at > 0
    ? takeRows(
        all,
        indicesWhere(level.length, (row) => level[row] >= at),
      )
    : all;
}

/** With fewer patients on one side, as when a fold lacks a rare level, there is only a share to learn. */
function fitPart(learner: LearnerSpec, data: Dataset, context: FitContext): Promise<FittedLearner> {
  const { labels, counts, table } = data;
  // A patient with several rows may be on both sides.
  const sides = [labels, labels.map((label) => 1 - label)].map((own) => {
    const ofPatients = { labels: take(own, rowPerPatient({ ...data, labels: own })), counts };
    return countedSum(ofPatients, ofPatients.labels);
  });
  if (Math.min(...sides) >= LEAST_PATIENTS) return fitLearner(learner, data, context);
  const all = sides[0] + sides[1];
  // Half a patient on each side keeps the share from 0 and 1.
  const share = ((table.rows > 0 ? all * prevalenceOf(data) : 0) + 0.5) / (all + 1);
  return fitLearner(
    prevalence(),
    createDataset({ rows: 2, columns: [] }, [0, 1], { weights: [1 - share, share] }),
  );
}

/** A predictor that any part selected is one that the whole needs. */
function verdictsOf(fits: readonly FittedLearner[]): Verdict[] | undefined {
  const all = fits.flatMap(
    (fitted) => describeFit(fitted).findLast(({ verdicts }) => verdicts)?.verdicts ?? [],
  );
  const best = all.sort((a, b) => Number(b.selected) - Number(a.selected) || b.score - a.score);
  return best.length > 0
    ? Array.from(groupBy(best, ({ name }) => name).values(), ([first]) => first)
    : undefined;
}

function climbed(steps: readonly Float64Array[]): Float64Array[] {
  let reached = new Float64Array(steps[0].length).fill(1);
  const stopped = steps.map((step) => {
    const before = reached;
    reached = before.map((chance, row) => chance * step[row]);
    return before.map((chance, row) => chance - reached[row]);
  });
  return [...stopped, reached];
}

function climbedGraph([first, ...others]: readonly Tensor[]): Tensor[] {
  let reached = first;
  const stopped = others.map((step) => {
    const before = reached;
    reached = mul(before, step);
    return sub(before, reached);
  });
  return [sub(1, first), ...stopped, reached];
}

function scaled(risks: readonly Float64Array[]): Float64Array[] {
  const totals = risks.reduce((sums, own) => sums.map((sum, row) => sum + own[row]));
  return risks.map((own) => own.map((risk, row) => risk / totals[row]));
}

export const byLevel = defineLearner({
  kind: "by-level",
  module: import.meta.url,
  monotone: true,
  summary:
    "The risks of several levels from any binary learner, which is fitted to each step between grades, or to each class",
  options: z.object({
    learner: specOption("learner").describe("The learner of each binary problem"),
    useOrder: z.boolean().default(true).describe("False treats grades as classes"),
  }),
  takes: "anything",
  wraps: true,
  countsRows: true,
  outcomes: ["levels"],
  // The number of levels is not known here, and is mostly small.
  seconds: ({ learner }, size) => 3 * expectedSeconds(learner, size),

  async fit({ learner, useOrder }, data, context): Promise<ByLevelState> {
    const { names, ordered, cut } = levelsOf(data);
    const isClimbed = ordered && useOrder;
    if (data.directions && !isClimbed)
      throw new InputError(
        "Classes have no order, so `increasing` and `decreasing` cannot go with them. Leave those out, or name the levels with `ordered`.",
      );
    const fits = await Promise.all(
      Array.from(range(names.length - Number(isClimbed)), (at) =>
        fitPart(learner, problemFor(data, at, isClimbed), childContext(context, "level", at)),
      ),
    );
    return { levels: { names, ordered, cut }, isClimbed, fits };
  },

  children: ({ fits }) => fits,
  partNames: ({ levels, isClimbed }) => levels.names.map((name) => (isClimbed ? `above ${name}` : name)),
  describe: ({ fits }) => ({ verdicts: verdictsOf(fits) }),

  async predict({ levels, isClimbed, fits }, table) {
    const all = await Promise.all(fits.map((fitted) => predictRisks(fitted, table)));
    const risks = all.map((own) => own.map((risk) => bounded(risk, FLOOR, 1 - FLOOR)));
    return withCuts(levels, joinArrays(isClimbed ? climbed(risks) : scaled(risks)));
  },

  toGraph({ levels, isClimbed, fits }, table) {
    const risks = fits.map((fitted) => clamp(riskGraph(fitted, table, "float64"), FLOOR, 1 - FLOOR));
    return withCutsGraph(
      levels,
      isClimbed ? concat(climbedGraph(risks), 1) : div(concat(risks, 1), risks.reduce(add)),
    );
  },
});

/** A spec that takes levels. Its pipelines and tuners still see the levels, and only the learner inside them sees a yes or no. */
export function forLevels(spec: LearnerSpec): LearnerSpec {
  // Imputations pool one regression's coefficients, so a binary one takes them inside the reduction.
  if (spec.kind === "multiply-imputed")
    return takesOutcome(innerLearner(spec), "levels") ? spec : byLevel({ learner: spec });
  if (kindNamed(spec.kind, "learner").definition.outcomes === "inner")
    return checkSpec({ ...spec, learner: forLevels(checkSpec(spec.learner, "learner")) }, "learner");
  if (takesOutcome(spec, "levels") || !takesOutcome(spec, "binary")) return spec;
  const { kind, byHand } = kindNamed(innerLearner(spec).kind, "learner").definition;
  if (byHand)
    throw new InputError(
      `${kind} makes one card for one risk, so it cannot go with \`ordered\` or \`classes\`. Name the levels that count with \`positive\`, or use ordinal or multinomial for an equation.`,
    );
  return byLevel({ learner: spec });
}
