import { countedSum, type Dataset } from "@islet/core";
import { levelsOf } from "@islet/core/outcomes";
import { hiddenRows } from "@islet/core/schema";
import { type Difference, type OverallScores, overallDifference, overallScores } from "@islet/evaluation";
import { dot, sumOf } from "@islet/numeric";
import type { ViewResult } from "../../results/scores.ts";
import type { ResultMethods } from "../methods.ts";

export interface LevelCount {
  readonly level: string;
  /** Null where that, or another count, would be under five. */
  readonly rows: number | null;
  /** With any weights. */
  readonly share: number | null;
}

/** One class against the rest, or the grades from `level` up against the lower ones. Its `thresholds` are empty. */
export interface LevelResult extends ViewResult {
  readonly level: string;
  readonly threshold: number;
}

/** `metrics`, and the curves beside them, are those of the chosen cut. */
export interface LevelScores {
  /** In the levels' order. */
  readonly levels?: readonly LevelResult[];
  readonly overall?: OverallScores;
}

/** What a model file keeps of those. */
export interface LevelDevelopment extends Pick<LevelScores, "overall"> {
  /** The level that its `metrics` and its counts of those with the outcome are for. */
  readonly cut?: string;
  readonly levels?: readonly Pick<LevelResult, "level" | "metrics" | "threshold">[];
}

function levelCountsOf(data: Dataset): LevelCount[] {
  const { names, level } = levelsOf(data);
  const members = names.map((_, at) => level.map((own) => Number(own === at)));
  const rows = members.map((own) => countedSum(data, own));
  const hidden = hiddenRows(
    rows.map((count) => [count]),
    [0],
  );
  return names.map((name, at) => ({
    level: name,
    rows: hidden[at] ? null : rows[at],
    share: hidden[at] ? null : dot(members[at], data.weights) / sumOf(data.weights),
  }));
}

/** False for an existing score, which speaks of the chosen cut alone. */
const hasEveryLevel = (risks: readonly (readonly { risks: Float64Array }[])[]): boolean =>
  risks[0].every((fold) => !Number.isNaN(fold.risks[0]));

export const levelResults: Pick<ResultMethods, "describe" | "scores" | "difference" | "development"> = {
  describe: (data) => ({ levelCounts: levelCountsOf(data) }),

  scores(results, { data, risks, views, isScore }) {
    const [chosen, cut] = [results[results.length - 1], views[views.length - 1]];
    if (isScore || !hasEveryLevel(risks)) return chosen;
    const { names } = levelsOf(data);
    const levels = results.map((result, at) => ({
      level: views[at].view.level ?? "",
      threshold: views[at].threshold,
      ...result,
      thresholds: [],
    }));
    return {
      ...chosen,
      levels: levels.sort((a, b) => names.indexOf(a.level) - names.indexOf(b.level)),
      overall: overallScores(data, risks, cut),
    };
  },

  difference(data, model, other, byFold): Difference | undefined {
    const isPaired = other.repeats[0].every(
      ({ rows }, fold) => rows.length === model.repeats[0][fold].rows.length,
    );
    return isPaired && hasEveryLevel(model.repeats) && hasEveryLevel(other.repeats)
      ? overallDifference(data, [model.repeats, other.repeats], model.views[model.views.length - 1], byFold)
      : undefined;
  },

  development: ({ models: [{ levels, overall }], outcome }) => ({
    cut: outcome.levels?.names[outcome.levels.cut],
    levels: levels?.map(({ level, metrics, threshold }) => ({ level, metrics, threshold })),
    overall,
  }),
};
