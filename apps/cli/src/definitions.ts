// Every command: its arguments, its options and its examples. Its code loads only when it runs, so that help is instant.
import { CHANCE, COMMAND_OPTIONS, inGroup, LABELS, names, share, text, wholeNumber } from "@islet/plan";
import { z } from "zod";

export interface Definition {
  readonly description: string;
  /** For the list of commands, where the description is too long. */
  readonly summary?: string;
  readonly takes?: Readonly<Record<string, string>>;
  readonly options: Readonly<Record<string, z.ZodType>>;
  readonly examples?: readonly string[];
  /** It is called with the arguments, and then the flags that were given. */
  load(): Promise<(...given: never[]) => unknown>;
}

const DATA = "a table: CSV, TSV, xlsx, Parquet, JSON, JSON Lines or ARFF; - reads standard input";
const MODEL = "a model.onnx that train, update or define wrote";
const STUDIED = { "[data]": `${DATA} (default: the plan's)` };
const SCORED = { "<model>": MODEL, "<data>": DATA };

const [inMain, inRunning] = [inGroup("Options"), inGroup("Running")];
const option = (schema: z.ZodType, argument: string, help: string): z.ZodType =>
  inMain(schema, "", argument, help);
const toggle = (help: string): z.ZodType => inMain(z.boolean(), "", undefined, help);
const json = inRunning(z.boolean(), "", undefined, "print one JSON document");
const force = inRunning(z.boolean(), "", undefined, "replace existing files");
const plan = option(text, "file", "a study.yaml, which any other flag overrides");
const outOfFold = inGroup("Evaluation")(text, "", "file", "write each patient's out-of-fold risk as CSV");
const manuscript = toggle("also write manuscript.docx, the draft of a paper");
const writing = (argument: string, help: string): Definition["options"] => ({
  out: option(text, argument, help),
  force,
  json,
});
const REPORTING = writing("folder", "write report.html and the JSON there");
const TO_OUTPUT = writing("file", "where to write (default: standard output)");

export const COMMANDS: Readonly<Record<string, Definition>> = {
  size: {
    summary: "say how many patients a study needs, before any data exist",
    description: "Gives Riley's minimum number of patients for developing a model, or for validating one.",
    options: { ...COMMAND_OPTIONS.size, json },
    examples: [
      "size --prevalence 0.174 --parameters 24 --auc 0.89",
      "size --rate 0.065 --mean-follow-up 2.07 --horizon 2 --parameters 30 --r-squared 0.051",
      "size --validation --prevalence 0.1 --auc 0.8",
    ],
    load: async () => (await import("./commands/size.ts")).runSize,
  },
  plan: {
    summary: "see and save what Islet makes of a table, before any fit",
    description:
      "Prints the study's plan, with the reason beside each decision, and writes it for train --plan.",
    takes: STUDIED,
    options: {
      plan,
      ...COMMAND_OPTIONS.train,
      ...writing("file", "where to write (default: study.yaml, unless there is one)"),
    },
    examples: ["plan patients.csv --target diabetes", "train --plan study.yaml"],
    load: async () => (await import("./commands/plan.ts")).runPlan,
  },
  train: {
    summary: "score a model honestly, fit it on all rows, and save it as ONNX",
    description:
      "Cross-validates a model, fits it on all rows, and writes model.onnx, study.yaml, evaluation.json and report.html.",
    takes: STUDIED,
    options: {
      plan,
      ...COMMAND_OPTIONS.train,
      outOfFold,
      manuscript,
      ...writing("folder", "where to write (default: islet-out)"),
    },
    examples: [
      "train patients.csv --target diabetes",
      "train cohort.csv --target status --positive diabetes --competing died --follow-up years --horizon 5,10",
      "train patients.xlsx --target stage --positive III,IV --model rf-lstm --set eta=0.7",
      "train --plan islet-out/study.yaml --out again",
    ],
    load: async () => (await import("./commands/train.ts")).runTrain,
  },
  evaluate: {
    description: "compare models on the same folds",
    takes: STUDIED,
    options: { plan, ...COMMAND_OPTIONS.evaluate, outOfFold, ...REPORTING },
    examples: ["evaluate patients.csv --target diabetes --model logistic,rf-gru --repeats 3"],
    load: async () => (await import("./commands/evaluate.ts")).runEvaluate,
  },
  predict: {
    summary: "give each patient's risk from a saved model",
    description:
      "Writes CSV with a risk column, or with follow-up risk_T for each horizon T: one row for each row of the table, in order. If an empty row is skipped and nothing is kept, a row column says whose each risk is.",
    takes: SCORED,
    options: { ...COMMAND_OPTIONS.predict, ...TO_OUTPUT },
    examples: ["predict islet-out/model.onnx new.csv --keep patient_id --out risks.csv"],
    load: async () => (await import("./commands/predict.ts")).runPredict,
  },
  validate: {
    description: "score a saved model, or anyone's risks, on new labelled patients",
    takes: { "<model>": `${MODEL}; with --risk, leave it out`, "[data]": DATA },
    options: {
      ...COMMAND_OPTIONS.validate,
      risk: COMMAND_OPTIONS.validateRisk.risk,
      manuscript,
      ...REPORTING,
    },
    examples: [
      "validate islet-out/model.onnx other-hospital.csv --subgroup sex",
      "validate patients.csv --risk findrisc --target diabetes",
    ],
    load: async () => (await import("./commands/validate.ts")).runValidate,
  },
  update: {
    summary: "repair a saved model for a new site or year",
    description:
      "Cross-validates the repair beside the old model, and writes model.onnx, evaluation.json and report.html.",
    takes: SCORED,
    options: {
      ...COMMAND_OPTIONS.update,
      manuscript,
      ...writing("folder", "where to write (default: islet-updated)"),
    },
    examples: ["update islet-out/model.onnx other-hospital.csv"],
    load: async () => (await import("./commands/update.ts")).runUpdate,
  },
  define: {
    summary: "make a model file of a published equation, with no table",
    description:
      "Writes a model that predict, validate, update, explain, calculator and serve all take. Its inputs are the names in its formulas.",
    options: { ...COMMAND_OPTIONS.define, ...writing("file", "where to write (default: model.onnx)") },
    examples: [
      `define --risk "logistic(-6.3 + 0.04 * age + 0.9 * (sex == 'male'))" --out published.onnx`,
      'define --derive "lp = 0.05 * age + 0.6 * smoker" --risk "1 - 0.95^exp(lp - 2.9)" --horizon "10 years" --out cox.onnx',
    ],
    load: async () => (await import("./commands/define.ts")).runDefine,
  },
  select: {
    description: "choose features, and see how stable the choice is",
    takes: STUDIED,
    options: { plan, ...COMMAND_OPTIONS.select, json },
    examples: ["select patients.csv --target diabetes --method adaptdiab --set k=4"],
    load: async () => (await import("./commands/select.ts")).runSelect,
  },
  explain: {
    description: "show what drives a saved model, overall and for each patient",
    takes: SCORED,
    options: { ...COMMAND_OPTIONS.explain, ...writing("file", "write each patient's SHAP values as CSV") },
    examples: ["explain islet-out/model.onnx patients.csv --out shap.csv --keep patient_id"],
    load: async () => (await import("./commands/explain.ts")).runExplain,
  },
  audit: {
    description: "look for leakage in a table, and see what each wrong protocol would add",
    takes: STUDIED,
    options: { plan, ...COMMAND_OPTIONS.audit, ...REPORTING },
    examples: ["audit patients.csv --target diabetes"],
    load: async () => (await import("./commands/audit.ts")).runAudit,
  },
  reproduce: {
    description: "rerun a paper: as published, under the protocol that yields that, and leak-free",
    takes: { "<paper>": "rf-lstm, adaptdiab, cascade, r-grnn-oracle or isa-ft" },
    options: { ...COMMAND_OPTIONS.reproduce, ...REPORTING },
    examples: ["reproduce rf-lstm --data tables"],
    load: async () => (await import("./commands/reproduce.ts")).runReproduce,
  },
  calculator: {
    description: "make one web page that runs a saved model, with no network",
    takes: { "<model>": MODEL },
    options: {
      out: option(text, "file", "where to write (default: calculator.html)"),
      allowPatientRows: toggle("make a page of a model that stores its training rows"),
      ...LABELS,
      force,
    },
    examples: ["calculator islet-out/model.onnx --out calculator.html --labels labels.csv"],
    load: async () => (await import("./commands/calculator.ts")).runCalculator,
  },
  serve: {
    description: "answer POST /predict over HTTP, with the calculator at /",
    takes: { "<model>": MODEL },
    options: {
      port: option(wholeNumber(0), "number", "the port; 0 takes any free one (default: 8080)"),
      host: option(text, "address", "any but loopback needs a token in ISLET_TOKEN (default: 127.0.0.1)"),
      bodyLimit: option(wholeNumber(1), "bytes", "the largest request (default: 1000000)"),
      ...LABELS,
    },
    examples: ["serve islet-out/model.onnx --port 8080"],
    load: async () => (await import("./commands/serve.ts")).runServe,
  },
  workbench: {
    description: "write one web page that does all this in a browser, with nothing installed and no network",
    options: { out: option(text, "file", "where to write (default: workbench.html)"), force },
    load: async () => (await import("./commands/workbench.ts")).runWorkbench,
  },
  worker: {
    description: "take fits from other machines' runs, through Redis",
    options: {
      queue: option(
        text,
        "url",
        "redis://host:6379, or rediss:// for TLS; ISLET_QUEUE_PASSWORD may hold the password",
      ),
      jobs: option(wholeNumber(1), "count", "jobs to run at once (default: one for each core)"),
      module: option(names, "files", "load your own kinds from these JavaScript files"),
    },
    examples: ["worker --queue rediss://redis.example.org:6379"],
    load: async () => (await import("./commands/worker.ts")).runWorker,
  },
  simulate: {
    description: "write a synthetic diabetes cohort, with no real patient in it",
    options: {
      rows: option(wholeNumber(1), "count", "patients (default: 500)"),
      prevalence: option(share, "share", "the expected share with diabetes (default: 0.25)"),
      followUp: toggle("give years of follow-up and a status in place of a yes or no"),
      visits: option(
        text,
        "file",
        "also write a table of results over time there, and give the patients an id",
      ),
      seed: CHANCE.seed,
      ...TO_OUTPUT,
    },
    examples: ["simulate --rows 2000 --out cohort.csv"],
    load: async () => (await import("./commands/simulate.ts")).runSimulate,
  },
  models: {
    description: "list the models, or one model's options and defaults",
    takes: { "[name]": "a model" },
    options: { json },
    load: async () => (await import("./commands/models.ts")).runModels,
  },
};
