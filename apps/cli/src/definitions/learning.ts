import { SELECTORS } from "@islet/feature-selection/names";
import { type Command, Option } from "commander";
import { parseList, wholeNumberFrom } from "../parse-values.ts";
import {
  settingOption,
  withEvaluationOptions,
  withFoldOptions,
  withModelOptions,
  withRunOptions,
  withTableOptions,
} from "../shared-options.ts";
import { DATA, examples, REPORT } from "./help.ts";

function withStudyOptions(command: Command, model: Option): Command {
  return withRunOptions(withEvaluationOptions(withModelOptions(withTableOptions(command), model)));
}

export function addTrain(program: Command): void {
  const command = program
    .command("train")
    .summary("score a model honestly, fit it on all rows, and save it as ONNX")
    .description(
      "Cross-validates a model, fits it on all rows, and writes model.onnx, evaluation.json and report.html.",
    )
    .argument("<data>", DATA)
    .option("--out <folder>", "where to write", "islet-out")
    .option(
      "--bootstrap <count>",
      "refit on so many resamples, such as 200, to give each risk an interval",
      wholeNumberFrom(20),
    )
    .option("--no-evaluate", "only fit")
    .option("--allow-patient-rows", "save a model that stores its training rows: knn, svm, pnn or an oracle");
  withStudyOptions(
    command,
    new Option("--model <name|spec.json>", 'one of "islet models", or a spec (default: auto)'),
  )
    .addHelpText(
      "after",
      examples(
        "train patients.csv --target diabetes",
        "train cohort.csv --target status --positive diabetes --competing died --follow-up years --horizon 5,10",
        "train patients.xlsx --target stage --positive III,IV --model rf-lstm --set eta=0.7",
      ),
    )
    .action(async (data, flags) => (await import("../commands/train.ts")).runTrain(data, flags));
}

export function addEvaluate(program: Command): void {
  const command = program
    .command("evaluate")
    .description("compare models on the same folds")
    .option("--out <folder>", REPORT)
    .argument("<data>", DATA);
  withStudyOptions(
    command,
    new Option("--model <names>", "models or spec files, between commas").argParser(parseList),
  )
    .addHelpText(
      "after",
      examples("evaluate patients.csv --target diabetes --model logistic,rf-gru --repeats 3"),
    )
    .action(async (data, flags) => (await import("../commands/evaluate.ts")).runEvaluate(data, flags));
}

export function addAudit(program: Command): void {
  const command = program
    .command("audit")
    .description("look for leakage in a table, and see what each wrong protocol would add")
    .argument("<data>", DATA)
    .option("--out <folder>", REPORT)
    .option("--model <name|spec.json>", "the model to score (default: random-forest)")
    .addOption(settingOption("change an option; repeatable"))
    .addOption(
      new Option("--select <method>", "select features, inside every fit and wrongly before").choices(
        SELECTORS,
      ),
    );
  withRunOptions(withFoldOptions(withTableOptions(command)))
    .addHelpText("after", examples("audit patients.csv --target diabetes"))
    .action(async (data, flags) => (await import("../commands/audit.ts")).runAudit(data, flags));
}

export function addReproduce(program: Command): void {
  const command = program
    .command("reproduce")
    .description("rerun a paper: as published, under the protocol that yields that, and leak-free")
    .argument("<paper>", "rf-lstm, adaptdiab, cascade, r-grnn-oracle or isa-ft")
    .option("--out <folder>", REPORT)
    .option("--data <folder>", "your copies of the paper's tables, which are recognised by their columns")
    .option("--full", "use the paper's counts of folds, runs and members, which can take hours");
  withRunOptions(command)
    .addHelpText("after", examples("reproduce rf-lstm --data tables"))
    .action(async (paper, flags) => (await import("../commands/reproduce.ts")).runReproduce(paper, flags));
}

export function addSelect(program: Command): void {
  const command = program
    .command("select")
    .description("choose features, and see how stable the choice is")
    .argument("<data>", DATA)
    .addOption(new Option("--method <name>", "how to choose (default: boruta)").choices(SELECTORS))
    .addOption(settingOption("change an option of the method or the preparation, such as k=5; repeatable"))
    .option(
      "--resamples <count>",
      "repeats on four fifths of the patients (default: 10)",
      wholeNumberFrom(0),
    );
  withRunOptions(withTableOptions(command))
    .addHelpText("after", examples("select patients.csv --target diabetes --method adaptdiab --set k=4"))
    .action(async (data, flags) => (await import("../commands/select.ts")).runSelect(data, flags));
}
