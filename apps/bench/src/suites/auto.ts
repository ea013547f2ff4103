import { readFileSync } from "node:fs";
import { fitLearner, logLoss, predictRisks, splitsFromFolds, sumOf, takeRows } from "@islet/core";
import { buildSpecs, readCohort } from "@islet/recipes";
import type { Suite } from "../contest.ts";
import { labelOf, pathOf, TABLES } from "../tables.ts";

const NAMES = ["debrecen", "early-stage", "framingham", "liver", "cleveland"] as const;

export const auto: Suite = {
  title: "Auto",
  method:
    "The CPU time of five fits of `auto` and their predictions, on fixed folds in which equal rows stay together. " +
    "AutoGluon 1.5 has its default models less the FastAI network, log loss as its metric, 5 bagged folds fitted in turn, " +
    "one core and a limit of 60 seconds for each fit. Quality is the mean held-out log loss, so less is better.",
  async *contests() {
    const folds: Record<string, string> = JSON.parse(readFileSync(pathOf("../reference/folds.json"), "utf8"));
    const [spec] = buildSpecs(["auto"]);
    for (const name of NAMES) {
      const { data } = await readCohort(pathOf(`${name}.csv`), TABLES[`${name}.csv`]);
      const foldOfRow = Array.from(folds[name], Number);
      yield {
        task: "auto",
        table: labelOf(name, data),
        clock: "cpu",
        async work() {
          const losses: number[] = [];
          for (const { train, test } of splitsFromFolds(Int32Array.from(foldOfRow))) {
            const { table, labels } = takeRows(data, test);
            losses.push(
              logLoss(labels, await predictRisks(await fitLearner(spec, takeRows(data, train)), table)),
            );
          }
          return sumOf(losses) / losses.length;
        },
        score: Number,
        rivals: [
          {
            name: "AutoGluon",
            peer: "automl.autogluon",
            inputs: {
              path: pathOf(`${name}.csv`),
              columns: data.table.columns.map((column) => column.name),
              labels: [...data.labels],
              folds: foldOfRow,
            },
          },
        ],
      };
    }
  },
};
