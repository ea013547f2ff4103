// Grades or classes. The chosen cut is the one view that has thresholds and curves, and the others share a few tables.

import { listOf, quote } from "@islet/core/errors";
import { MOST_LEVELS } from "@islet/core/outcomes";
import { count, decimal, levelNames, NOT_SHOWN, percent, withInterval } from "@islet/pages";
import { inWords, sentences } from "../../manuscript/prose.ts";
import { cite } from "../../manuscript/references.ts";
import { binary } from "../binary/index.ts";
import type { OutcomeKind, Scored } from "../outcome-kind.ts";
import { levelRegression } from "./regression.ts";
import { levelSections, levelsTested } from "./sections.ts";

function chosenCut(result: Parameters<typeof levelNames>[0]): string {
  const names = levelNames(result);
  return names.cut(names.chosen);
}

function countsText(result: Pick<Scored, "outcome"> & Partial<Scored>): string[] {
  const { all } = levelNames(result);
  return (result.levelCounts ?? []).map(
    ({ rows }, at) => `${all[at]} ${rows === null ? NOT_SHOWN : `(${count(rows)})`}`,
  );
}

const levels: OutcomeKind = {
  ...binary,
  views(result) {
    const { chosen } = levelNames(result);
    return binary.views(result).map((view) => ({
      ...view,
      by: ` (${chosenCut(result)})`,
      comparisons: view.comparisons.filter(({ level }) => level === chosen),
      inDevelopment: ({ development }) => development?.levels?.find(({ level }) => level === chosen) ?? {},
    }));
  },
  sections: levelSections,
  overall(result) {
    const [{ overall }] = result.models;
    if (!overall) return "";
    const tested = levelsTested(overall);
    const { ordinalC, pdi, logLoss } = overall;
    const ranking = ordinalC
      ? `ordinal C statistic was ${withInterval(ordinalC)}, where chance gives 0.5`
      : pdi &&
        `polytomous discrimination index was ${withInterval(pdi)}, where chance gives ${decimal(1 / tested)}`;
    return `Over ${tested < overall.confusion.length ? `the ${tested} levels that these patients have` : `all ${tested} levels`}, the ${ranking}, and the log loss was ${withInterval(logLoss)}.`;
  },
  endings: (result) => `The levels are ${listOf(countsText(result), MOST_LEVELS)}.`,
  reading: (summary) => ({
    against: "",
    rule: `has ${summary.levelCounts?.length} ${levelNames(summary).ordered ? "grades, from the lowest" : "classes"}: ${listOf(countsText(summary), MOST_LEVELS)}`,
    facts: [
      [
        "  cut",
        `thresholds and explanations are for ${chosenCut(summary)}: ${percent(summary.positives / summary.rows)}`,
      ],
    ],
  }),
  tableOne(summary) {
    const names = levelNames(summary);
    const cut = chosenCut(summary);
    const lowest = names.all[summary.outcome.levels?.cut ?? 0];
    return {
      classes: [names.ordered ? `Below ${lowest}` : "Other classes", cut],
      note: "",
      which: ` (${cut})`,
    };
  },
  effectsNote: " It is the risk at the chosen cut.",
  methods(result, namer) {
    const { ordered, all } = levelNames(result);
    return {
      outcome: sentences(
        `The outcome, ${namer.column(result.outcome.name)}, had ${all.length} ${ordered ? "ordered grades, from the lowest" : "unordered classes"}: ${inWords(all.map(quote))}.`,
        "The model gives a risk for each, and those add up to 1.",
        `Thresholds, net benefit and explanations are for ${chosenCut(result)}.`,
      ),
      scoring: result.models[0].overall
        ? ordered
          ? `Discrimination and calibration were measured at each cut between grades. All grades together were judged by the ordinal C statistic${cite("ordinalC")}, the ranked probability score and the log loss.`
          : `Discrimination and calibration were measured for each class against the rest. All classes together were judged by the polytomous discrimination index${cite("pdi")} and the log loss.`
        : "",
    };
  },
  assumption: "Each patient's level is taken as known, and as assessed in the same way for everyone.",
};

export const grades: OutcomeKind = { ...levels, regression: levelRegression("ordinal") };
export const classes: OutcomeKind = { ...levels, regression: levelRegression("multinomial") };
