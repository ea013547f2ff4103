// Each command's code loads only when it runs, so that help is instant.
import { readFileSync } from "node:fs";
import { SELECTORS } from "@islet/feature-selection/names";
import { Command, Option } from "commander";
import {
  labelsOption,
  parseList,
  parseShare,
  seedOption,
  settingOption,
  subgroupOption,
  thresholdOption,
  wholeNumberFrom,
  withEvaluationOptions,
  withFileOptions,
  withFoldOptions,
  withModelOptions,
  withOutputOptions,
  withRunOptions,
  withTableOptions,
} from "./shared-options.ts";

const DATA = "a table: CSV, TSV, xlsx, Parquet, JSON, JSON Lines or ARFF; - reads standard input";
const REPORT = "write report.html and the JSON there";
const MODEL = "a model.onnx that train wrote";

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  islet ${line}`).join("\n")}`;
}

function withStudyOptions(command: Command, model: Option): Command {
  return withRunOptions(withEvaluationOptions(withModelOptions(withTableOptions(command), model)));
}

function addTrain(program: Command): void {
  const command = program
    .command("train")
    .summary("score a model honestly, fit it on all rows, and save it as ONNX")
    .description(
      "Cross-validates a model, fits it on all rows, and writes model.onnx, evaluation.json and report.html.",
    )
    .argument("<data>", DATA)
    .option("--out <folder>", "where to write", "islet-out")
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
        "train patients.xlsx --target stage --positive III,IV --model rf-lstm --set eta=0.7",
      ),
    )
    .action(async (data, flags) => (await import("./commands/train.ts")).runTrain(data, flags));
}

function addEvaluate(program: Command): void {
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
    .action(async (data, flags) => (await import("./commands/evaluate.ts")).runEvaluate(data, flags));
}

function addPredict(program: Command): void {
  const command = program
    .command("predict")
    .summary("give each patient's risk from a saved model")
    .description("Writes CSV with a risk column: one row for each row of the table, in order.")
    .argument("<model>", MODEL)
    .argument("<data>", DATA)
    .option("--keep <columns>", "copy these columns to the output", parseList)
    .option("--out <file>", "where to write (default: standard output)");
  withOutputOptions(withFileOptions(command))
    .addHelpText("after", examples("predict islet-out/model.onnx new.csv --keep patient_id --out risks.csv"))
    .action(async (model, data, flags) =>
      (await import("./commands/predict.ts")).runPredict(model, data, flags),
    );
}

function addValidate(program: Command): void {
  const command = program
    .command("validate")
    .description("score a saved model on new labelled patients, and see which columns have shifted")
    .argument("<model>", MODEL)
    .argument("<data>", DATA)
    .option("--out <folder>", REPORT)
    .addOption(thresholdOption("the model's own"))
    .option("--group <column>", "the column that tells patients apart, where one has several rows")
    .addOption(subgroupOption());
  withOutputOptions(withFileOptions(command))
    .addHelpText("after", examples("validate islet-out/model.onnx other-hospital.csv --subgroup sex"))
    .action(async (model, data, flags) =>
      (await import("./commands/validate.ts")).runValidate(model, data, flags),
    );
}

function addAudit(program: Command): void {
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
    .action(async (data, flags) => (await import("./commands/audit.ts")).runAudit(data, flags));
}

function addReproduce(program: Command): void {
  const command = program
    .command("reproduce")
    .description("rerun a paper: as published, under the protocol that yields that, and leak-free")
    .argument("<paper>", "rf-lstm, adaptdiab, cascade, r-grnn-oracle or isa-ft")
    .option("--out <folder>", REPORT)
    .option("--data <folder>", "your copies of the paper's tables, which are recognised by their columns")
    .option("--full", "use the paper's counts of folds, runs and members, which can take hours");
  withRunOptions(command)
    .addHelpText("after", examples("reproduce rf-lstm --data tables"))
    .action(async (paper, flags) => (await import("./commands/reproduce.ts")).runReproduce(paper, flags));
}

function addSelect(program: Command): void {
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
    .action(async (data, flags) => (await import("./commands/select.ts")).runSelect(data, flags));
}

function addExplain(program: Command): void {
  const command = program
    .command("explain")
    .description("show what drives a saved model, overall and for each patient")
    .argument("<model>", MODEL)
    .argument("<data>", DATA)
    .addOption(
      new Option("--method <name>", "permutation needs the outcome column (default: shap)").choices([
        "shap",
        "sobol",
        "permutation",
      ]),
    )
    .option("--out <file>", "write each patient's SHAP values as CSV")
    .option("--keep <columns>", "copy these columns to that file", parseList)
    .option(
      "--patients <count>",
      "explain this many, drawn at random (default: 200, or all with --out)",
      wholeNumberFrom(1),
    )
    .option("--background <count>", "rows that stand for a typical patient (default: 50)", wholeNumberFrom(1))
    .option(
      "--samples <count>",
      "pairs of orders for SHAP (2), draws for Sobol (4096), or shuffles (5)",
      wholeNumberFrom(2),
    )
    .addOption(seedOption());
  withOutputOptions(withFileOptions(command))
    .addHelpText(
      "after",
      examples("explain islet-out/model.onnx patients.csv --out shap.csv --keep patient_id"),
    )
    .action(async (model, data, flags) =>
      (await import("./commands/explain.ts")).runExplain(model, data, flags),
    );
}

function addSimulate(program: Command): void {
  const command = program
    .command("simulate")
    .description("write a synthetic diabetes cohort, with no real patient in it")
    .option("--rows <count>", "patients (default: 500)", wholeNumberFrom(1))
    .option("--prevalence <share>", "the expected share with diabetes (default: 0.25)", parseShare)
    .option("--out <file>", "where to write (default: standard output)")
    .addOption(seedOption());
  withOutputOptions(command)
    .addHelpText("after", examples("simulate --rows 2000 --out cohort.csv"))
    .action(async (flags) => (await import("./commands/simulate.ts")).runSimulate(flags));
}

function addCalculator(program: Command): void {
  program
    .command("calculator")
    .description("make one web page that runs a saved model, with no network")
    .argument("<model>", MODEL)
    .option("--out <file>", "where to write", "calculator.html")
    .addOption(labelsOption())
    .option("--allow-patient-rows", "make a page of a model that stores its training rows")
    .option("--force", "replace an existing file")
    .addHelpText(
      "after",
      examples("calculator islet-out/model.onnx --out calculator.html --labels labels.csv"),
    )
    .action(async (model, flags) => (await import("./commands/calculator.ts")).runCalculator(model, flags));
}

function addServe(program: Command): void {
  program
    .command("serve")
    .description("answer POST /predict over HTTP, with the calculator at /")
    .argument("<model>", MODEL)
    .option("--port <number>", "the port; 0 takes any free one (default: 8080)", wholeNumberFrom(0))
    .option("--host <address>", "any but loopback needs a token in ISLET_TOKEN (default: 127.0.0.1)")
    .option("--body-limit <bytes>", "the largest request (default: 1000000)", wholeNumberFrom(1))
    .addOption(labelsOption())
    .addHelpText("after", examples("serve islet-out/model.onnx --port 8080"))
    .action(async (model, flags) => (await import("./commands/serve.ts")).runServe(model, flags));
}

function addWorker(program: Command): void {
  program
    .command("worker")
    .description("take fits from other machines' runs, through Redis")
    .requiredOption(
      "--queue <url>",
      "redis://host:6379, or rediss:// for TLS; ISLET_QUEUE_PASSWORD may hold the password",
    )
    .option("--jobs <count>", "jobs to run at once (default: one for each core)", wholeNumberFrom(1))
    .option("--module <files>", "load your own kinds from these JavaScript files", parseList)
    .addHelpText("after", examples("worker --queue rediss://redis.example.org:6379"))
    .action(async (flags) => (await import("./commands/worker.ts")).runWorker(flags));
}

function addModels(program: Command): void {
  program
    .command("models")
    .description("list the models, or one model's options and defaults")
    .argument("[name]", "a model")
    .option("--json", "print one JSON document")
    .action(async (name, flags) => (await import("./commands/models.ts")).runModels(name, flags));
}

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
    addSelect,
    addExplain,
    addAudit,
    addReproduce,
    addCalculator,
    addServe,
    addWorker,
    addSimulate,
    addModels,
  ])
    add(program);
  return program;
}
