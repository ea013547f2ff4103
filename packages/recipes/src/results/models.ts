// What is reported of each model, and of the first beside the others.

import type { Cohort } from "@islet/cohort";
import type { Dataset, Field, FittedLearner, LearnerSpec } from "@islet/core";
import { describeFit } from "@islet/core/fitting";
import type { Card, CardItem } from "@islet/core/schema";
import { innerLearner, kindsIn, traitsOf, type Update } from "@islet/core/specs";
import type { Difference } from "@islet/evaluation";
import { type CrossValidation, compareModels, type Differences, type Plan } from "@islet/evaluation";
import { verdictsIn } from "@islet/feature-selection";
import { summaryOf } from "../catalogue/build-specs.ts";
import { methodsOf } from "../outcomes/registry.ts";
import type { SizeScore } from "../workflows/rivals.ts";
import type { Effect } from "./effects.ts";
import { type Equation, equationOf } from "./equation.ts";
import type { Between } from "./equation-curves.ts";
import type { Driver, LossCurve, SelectionAcrossFolds } from "./insights.ts";
import { lossCurvesOf, selectionAcrossFolds } from "./insights.ts";
import type { Instability } from "./instability.ts";
import type { Optimism } from "./optimism.ts";
import { type Scores, scoresOf } from "./scores.ts";

/** What takes further fits or predictions, and is only found on request. */
interface Insights {
  readonly importance?: readonly Driver[];
  readonly effects?: readonly Effect[];
  readonly bySize?: readonly SizeScore[];
  readonly instability?: Instability;
  readonly optimism?: Optimism;
  readonly card?: Card;
}

/** Its scores are absent if it was only fitted. */
export interface ModelResult extends Scores, Insights {
  readonly name: string;
  /** What kind of model it is, in a line. */
  readonly summary?: string;
  /** True for an existing score that is no risk. It has no figures of calibration. */
  readonly isScore?: boolean;
  /** True for a model that is worked out by hand. */
  readonly byHand?: boolean;
  /** The time for all of its fits. */
  readonly seconds: number;
  /** What selection kept, what tuning chose and a logistic model's equation, for the fit on all rows. */
  readonly selected?: readonly string[];
  readonly tuned?: Readonly<Record<string, unknown>>;
  readonly equation?: Equation;
  /** The inside of the fit on all rows, where it has such parts. */
  readonly update?: Update;
  readonly blend?: readonly { readonly name: string; readonly weight: number }[];
  readonly lossCurves?: readonly LossCurve[];
  readonly selection?: SelectionAcrossFolds;
  /** With the seed, this repeats the run. */
  readonly spec?: LearnerSpec;
}

/** One model's fits. What was not fitted here has a summary in place of a spec. */
export interface ModelRun
  extends Insights,
    Pick<ModelResult, "name" | "spec" | "summary" | "isScore" | "seconds"> {
  /** True for risks that owe next to nothing to the training rows. */
  readonly isGiven?: boolean;
  readonly scored?: CrossValidation;
  readonly fitted?: FittedLearner;
}

function notationOf(field: Field | undefined): Pick<CardItem, "pair" | "date"> {
  return field?.type === "number" ? { pair: field.pair, date: field.date } : {};
}

export async function resultOf(
  { name, spec, summary, seconds, scored, fitted, isGiven, isScore, ...insights }: ModelRun,
  cohort: Cohort,
  contrasts?: readonly Between[],
): Promise<ModelResult> {
  const { data, fields, sites, subgroups } = cohort;
  const resampled = [...kindsIn(spec)].some(({ role }) => role === "sampler");
  const parts = describeFit(fitted);
  const equation = fitted && equationOf(fitted, data, resampled, contrasts);
  const card = parts.find((part) => part.card)?.card;
  const scores =
    scored &&
    (await scoresOf(
      { data, risks: scored.repeats, views: scored.views, isScore: isScore ?? false },
      { sites, subgroups },
    ));
  return {
    name,
    summary: spec ? summaryOf(spec) : summary,
    seconds,
    isScore,
    byHand: spec && traitsOf(innerLearner(spec)).byHand,
    ...scores,
    selected: verdictsIn(fitted)
      ?.filter(({ selected }) => selected)
      .map((verdict) => verdict.name),
    tuned: parts.find(({ chosen }) => chosen)?.chosen,
    equation: equation && { ...equation, worked: methodsOf(data).worked(equation, fitted, cohort) },
    card: card && {
      ...card,
      items: card.items.map((item) => ({
        ...item,
        ...notationOf(fields.find((field) => field.name === item.column)),
      })),
    },
    update: parts.find(({ update }) => update)?.update,
    ...insights,
    blend: parts.find(({ blend }) => blend)?.blend,
    lossCurves: lossCurvesOf(fitted),
    selection: scored && selectionAcrossFolds(scored),
    spec,
  };
}

export interface Comparison extends Differences {
  readonly model: string;
  readonly against: string;
  readonly horizon?: number;
  readonly level?: string;
  /** With levels, beside the chosen cut: the difference in the log loss of them all. */
  readonly overall?: Difference;
}

/** The first model's scores less each other's. */
export function comparisonsOf(
  [first, ...others]: readonly ModelRun[],
  plan: Plan,
  data: Dataset,
): Comparison[] {
  const model = first.scored;
  return others.flatMap(({ name, scored, isGiven, isScore }) => {
    if (!model || !scored) return [];
    return model.views.flatMap(({ view, repeats, metrics }, at) => {
      const other = scored.views[at + scored.views.length - model.views.length];
      if (!other || Number.isNaN(metrics.auc.value + other.metrics.auc.value)) return [];
      const differences = compareModels(view, plan, repeats, other.repeats, isGiven);
      const byFold = differences.pairedBy === "fold" ? plan : undefined;
      const isLast = at === model.views.length - 1 && !isScore && !first.isScore;
      return {
        model: first.name,
        against: name,
        horizon: view.horizon,
        level: view.level,
        ...differences,
        overall: isLast ? methodsOf(data).difference?.(data, model, scored, byFold) : undefined,
      };
    });
  });
}
