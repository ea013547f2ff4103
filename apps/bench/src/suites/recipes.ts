import { readFileSync } from "node:fs";
import { fitLearner, predictRisks, takeRows } from "@islet/core";
import { splitsFromFolds } from "@islet/core/resampling";
import { logLoss, meanOf } from "@islet/numeric";
import { buildSpecs, type Cohort, readCohort } from "@islet/recipes";
import { type Contest, inPython, type PeerInputs, type Suite, type Work } from "../contest.ts";
import { pathOf } from "../settings.ts";
import { TABLES } from "../tables.ts";

const NAMES = ["debrecen", "early-stage", "framingham", "liver", "cleveland"] as const;

function contestOn(name: (typeof NAMES)[number]): Contest {
  const read = (): Promise<Cohort> => readCohort(pathOf(`${name}.csv`), TABLES[`${name}.csv`]);
  const foldOfRow = (): number[] =>
    Array.from(JSON.parse(readFileSync(pathOf("../reference/folds.json"), "utf8"))[name], Number);
  async function inputs(): Promise<PeerInputs> {
    const { table, labels } = (await read()).data;
    const columns = table.columns.map((column) => column.name);
    return { path: pathOf(`${name}.csv`), columns, labels: [...labels], folds: foldOfRow() };
  }
  return {
    task: "auto",
    table: name,
    async prepare(): Promise<Work<number>> {
      const [{ data }, [spec]] = [await read(), buildSpecs(["auto"])];
      const splits = splitsFromFolds(Int32Array.from(foldOfRow()));
      return {
        async work() {
          const losses: number[] = [];
          for (const { train, test } of splits) {
            const { table, labels } = takeRows(data, test);
            const fitted = await fitLearner(spec, takeRows(data, train));
            losses.push(logLoss(labels, await predictRisks(fitted, table)));
          }
          return meanOf(losses);
        },
        score: Number,
      };
    },
    rivals: [inPython("AutoGluon", "automl.autogluon", inputs)],
  };
}

export const suite: Suite = {
  title: "Auto",
  method:
    "Five fits of `auto` and their predictions, on fixed folds in which equal rows stay together. AutoGluon 1.5 has its default " +
    "models less the FastAI network, log loss as its metric, 5 bagged folds fitted in turn, and a limit of 60 seconds for each fit; " +
    "its time is CPU time. Quality is the mean held-out log loss, so less is better.",
  contests: NAMES.map(contestOn),
};
