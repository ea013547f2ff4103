import { type Command, Option } from "commander";
import { parseList, wholeNumberFrom } from "../parse-values.ts";
import {
  compareOption,
  jobsOption,
  labelsOption,
  numericOption,
  readAsOption,
  seedOption,
  subgroupOption,
  thresholdOption,
  weightsOption,
  withFileOptions,
  withFoldOptions,
  withFollowUpOptions,
  withOutcomeOptions,
  withOutputOptions,
  withRunOptions,
} from "../shared-options.ts";
import { DATA, examples, MODEL, REPORT } from "./help.ts";

export function addPredict(program: Command): void {
  const command = program
    .command("predict")
    .summary("give each patient's risk from a saved model")
    .description(
      "Writes CSV with a risk column, or with follow-up risk_T for each horizon T: one row for each row of the table, in order. If an empty row is skipped and nothing is kept, a row column says whose each risk is.",
    )
    .argument("<model>", MODEL)
    .argument("<data>", DATA)
    .option("--keep <columns>", "copy these columns to the output", parseList)
    .option("--out <file>", "where to write (default: standard output)")
    .addOption(numericOption())
    .addOption(jobsOption());
  withOutputOptions(withFileOptions(command))
    .addHelpText("after", examples("predict islet-out/model.onnx new.csv --keep patient_id --out risks.csv"))
    .action(async (model, data, flags) =>
      (await import("../commands/predict.ts")).runPredict(model, data, flags),
    );
}

function withNewPatientOptions(command: Command): Command {
  return command
    .option("--group <column>", "the column that tells patients apart (default: as in training)")
    .option("--no-group", "take each row as another patient")
    .addOption(weightsOption(" (default: as in training)"))
    .addOption(numericOption())
    .addOption(labelsOption())
    .addOption(subgroupOption())
    .addOption(compareOption())
    .addOption(readAsOption());
}

function withNewOutcomeOptions(command: Command): Command {
  return withFollowUpOptions(
    withOutcomeOptions(command.optionsGroup("Outcome (default: as in training):"), false),
    "a saved model's own; any time up to its last will do",
  );
}

export function addValidate(program: Command): void {
  const command = program
    .command("validate")
    .description("score a saved model, or anyone's risks, on new labelled patients")
    .argument("<model>", `${MODEL}; with --risk, leave it out`)
    .argument("[data]", DATA)
    .option("--out <folder>", REPORT)
    .addOption(thresholdOption("the model's own"));
  withNewPatientOptions(command)
    .optionsGroup("With no model:")
    .option("--risk <column>", "the column of risks, or of scores");
  withOutputOptions(withFileOptions(withNewOutcomeOptions(command)))
    .addHelpText(
      "after",
      examples(
        "validate islet-out/model.onnx other-hospital.csv --subgroup sex",
        "validate patients.csv --risk findrisc --target diabetes",
      ),
    )
    .action(async (model, data, flags) =>
      (await import("../commands/validate.ts")).runValidate(model, data, flags),
    );
}

export function addUpdate(program: Command): void {
  const command = program
    .command("update")
    .summary("repair a saved model for a new site or year")
    .description(
      "Cross-validates the repair beside the old model, and writes model.onnx, evaluation.json and report.html.",
    )
    .argument("<model>", MODEL)
    .argument("<data>", DATA)
    .addOption(
      new Option(
        "--method <name>",
        "what may change (default: auto, the least that the data call for)",
      ).choices(["auto", "intercept", "slope", "refit"]),
    )
    .option("--out <folder>", "where to write", "islet-updated")
    .option("--allow-patient-rows", "update a model that stores its training rows");
  withRunOptions(withFileOptions(withFoldOptions(withNewOutcomeOptions(withNewPatientOptions(command)))))
    .addHelpText("after", examples("update islet-out/model.onnx other-hospital.csv"))
    .action(async (model, data, flags) =>
      (await import("../commands/update.ts")).runUpdate(model, data, flags),
    );
}

export function addExplain(program: Command): void {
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
    .option("--horizon <time>", "with follow-up, explain the risk by this time (default: the last)")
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
    .addOption(numericOption())
    .addOption(seedOption())
    .addOption(jobsOption());
  withOutputOptions(withFileOptions(command))
    .addHelpText(
      "after",
      examples("explain islet-out/model.onnx patients.csv --out shap.csv --keep patient_id"),
    )
    .action(async (model, data, flags) =>
      (await import("../commands/explain.ts")).runExplain(model, data, flags),
    );
}

export function addCalculator(program: Command): void {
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
    .action(async (model, flags) => (await import("../commands/calculator.ts")).runCalculator(model, flags));
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("answer POST /predict over HTTP, with the calculator at /")
    .argument("<model>", MODEL)
    .option("--port <number>", "the port; 0 takes any free one (default: 8080)", wholeNumberFrom(0))
    .option("--host <address>", "any but loopback needs a token in ISLET_TOKEN (default: 127.0.0.1)")
    .option("--body-limit <bytes>", "the largest request (default: 1000000)", wholeNumberFrom(1))
    .addOption(labelsOption())
    .addHelpText("after", examples("serve islet-out/model.onnx --port 8080"))
    .action(async (model, flags) => (await import("../commands/serve.ts")).runServe(model, flags));
}
