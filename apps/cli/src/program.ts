// Each command's code loads only when it runs, so that help is instant.

import { readFileSync } from "node:fs";
import { Command } from "commander";
import { examples } from "./definitions/help.ts";
import { addAudit, addEvaluate, addReproduce, addSelect, addTrain } from "./definitions/learning.ts";
import { addModels, addSimulate, addWorkbench, addWorker } from "./definitions/others.ts";
import {
  addCalculator,
  addExplain,
  addPredict,
  addServe,
  addUpdate,
  addValidate,
} from "./definitions/saved-model.ts";

/** An error may repeat an argument, and a misplaced one may be a queue's URL. */
export function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/*).*@/gi, "$1");
}

export function createProgram(): Command {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  const program = new Command("islet")
    .description(
      "Turns a table of patients into a risk model, says how good it is, and saves it as one ONNX file.",
    )
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) })
    .showHelpAfterError("Add --help to see the options.")
    .addHelpText(
      "after",
      examples(
        "simulate --out cohort.csv",
        "train cohort.csv --target diabetes",
        "predict islet-out/model.onnx cohort.csv",
      ),
    );
  for (const add of [
    addTrain,
    addEvaluate,
    addPredict,
    addValidate,
    addUpdate,
    addSelect,
    addExplain,
    addAudit,
    addReproduce,
    addCalculator,
    addServe,
    addWorkbench,
    addWorker,
    addSimulate,
    addModels,
  ])
    add(program);
  return program;
}
