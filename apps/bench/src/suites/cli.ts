import { areaIn, islet, lineCount, script, tableArguments } from "../commands.ts";
import type { Contest, Suite, Work } from "../contest.ts";
import { scratchFile } from "../settings.ts";
import { SIZES, type Size, sourceOf } from "../tables.ts";

const BOOSTING = "trees=100 learningRate=0.1 leaves=31 ridge=0 earlyStopping=false".split(" ");
const MODELS = { logistic: ["strength=1"], "gradient-boosting": BOOSTING };
type Model = keyof typeof MODELS;

function study(verb: string, model: Model, size: Size): string[] {
  const settings = MODELS[model].flatMap((setting) => ["--set", setting]);
  return [verb, ...tableArguments(sourceOf(size)), "--model", model, ...settings, "--jobs", "1", "--json"];
}

const train = (model: Model, size: Size): Work =>
  islet(
    [...study("train", model, size), "--no-evaluate", "--force", "--out", scratchFile("out")],
    (stdout) => JSON.parse(stdout).rows,
  );

function withModel(verb: string, size: Size): string[] {
  return [verb, scratchFile("out/model.onnx"), sourceOf(size).path];
}

const VERBS: Record<string, (model: Model, size: Size) => Work> = {
  train,
  evaluate: (model, size) => islet([...study("evaluate", model, size), "--folds", "5"], areaIn),
  predict: (_, size) => islet(withModel("predict", size), lineCount),
  validate: (_, size) => islet([...withModel("validate", size), "--json"], areaIn),
  explain: (_, size) =>
    islet(
      [...withModel("explain", size), "--method", "permutation", "--samples", "2", "--json"],
      (stdout) => JSON.parse(stdout).importance[0].value,
    ),
  select: (_, size) =>
    islet(
      ["select", ...tableArguments(sourceOf(size)), "--method", "anova", "--jobs", "1", "--json"],
      (stdout) => JSON.parse(stdout).stability,
    ),
};

const modelsFor = (verb: string): Model[] =>
  ["train", "evaluate", "predict"].includes(verb) ? ["logistic", "gradient-boosting"] : ["logistic"];

function contestOf(verb: string, model: Model, size: Size): Contest {
  const needsModel = ["predict", "validate", "explain"].includes(verb);
  async function prepared(work: Work, training: Work): Promise<Work> {
    if (needsModel) await training.work();
    return work;
  }
  return {
    task: verb === "select" ? "select, anova" : `${verb}, ${model}`,
    table: size,
    prepare: () => prepared(VERBS[verb](model, size), train(model, size)),
    rivals: [
      {
        name: model === "logistic" ? "scikit-learn" : "LightGBM",
        prepare: () => prepared(script(verb, model, sourceOf(size)), script("train", model, sourceOf(size))),
      },
    ],
  };
}

export const suite: Suite = {
  title: "Commands",
  method:
    "Whole programs, start-up included, beside a script on pandas that does the bare job: it checks nothing and writes no report. " +
    "`train` only fits, `evaluate` has 5 folds, `explain` shuffles each column twice, and `select` has 10 resamples. Quality is the " +
    "rows read or written, the AUC, the largest importance, or the stability.",
  contests: Object.keys(VERBS).flatMap((verb) =>
    modelsFor(verb).flatMap((model) => SIZES.map((size) => contestOf(verb, model, size))),
  ),
};
