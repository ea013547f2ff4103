import { writeFileSync } from "node:fs";
import { type Dataset, numbersOf } from "@islet/core";
import { range } from "@islet/numeric";
import { type Trained, train } from "@islet/recipes";
import { type Contest, inPython, type Suite, type Work } from "../contest.ts";
import { followedOf } from "../follow-up-tables.ts";
import { scratchFile } from "../settings.ts";
import { datasetOf } from "../tables.ts";

function written(name: string, { table, labels, outcome }: Dataset): string {
  const times = outcome.type === "event" ? [outcome.times] : [];
  const header = ["outcome", ...times.map(() => "time"), ...table.columns.map((_, at) => `x${at}`)];
  const columns = [labels, ...times, ...numbersOf(table)];
  const lines = Array.from(range(table.rows), (row) =>
    columns.map((values) => Number(values[row].toPrecision(5))).join(),
  );
  writeFileSync(scratchFile(name), `${[header.join(), ...lines].join("\n")}\n`);
  return scratchFile(name);
}

function validating(
  model: "logistic" | "cox",
  table: string,
  refits: number,
  read: () => Dataset | Promise<Dataset>,
): Contest {
  return {
    task: `${model}, ${refits} refits`,
    table,
    async prepare(): Promise<Work<Trained>> {
      const data = await read();
      const path = written("bootstrap.csv", data);
      const followUp = data.outcome.type === "event" && {
        followUp: "time",
        horizon: data.outcome.horizons.at(-1),
      };
      const options = { target: "outcome", ...followUp, model, set: { penalty: "none" }, bootstrap: refits };
      return {
        work: () => train(path, { ...options, evaluate: false, explain: false, jobs: 1 }),
        score({ evaluation }) {
          const { optimism } = evaluation.models[0];
          return (optimism?.harrell ?? optimism?.auc)?.corrected.value ?? Number.NaN;
        },
      };
    },
    // Islet's side starts first, and writes the file.
    rivals: [inPython("rms", "bootstrap.rms", () => ({ path: scratchFile("bootstrap.csv"), refits }))],
  };
}

export const suite: Suite = {
  title: "Bootstrap validation",
  method:
    "From a CSV file to corrected figures, with no penalty: the library's `train` with `bootstrap`, beside `lrm` or `cph` and `validate`. " +
    "Islet also checks the table, corrects the calibration curve, and saves a model with an interval for each risk. Quality is the corrected concordance.",
  contests: [
    validating("logistic", "small", 200, () => datasetOf("small")),
    validating("logistic", "medium", 200, () => datasetOf("medium")),
    validating("logistic", "large", 20, () => datasetOf("large")),
    validating("cox", "lung", 200, () => followedOf("lung")),
    validating("cox", "rotterdam", 200, () => followedOf("rotterdam")),
    validating("cox", "simulated, 30,000", 20, () => followedOf("simulated, 30,000")),
  ],
};
