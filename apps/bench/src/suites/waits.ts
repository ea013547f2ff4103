import { readFileSync, writeFileSync } from "node:fs";
import { type Dataset, fitLearner, type LearnerSpec, numbersOf, predictRisks } from "@islet/core";
import { summarise } from "@islet/core/fitting";
import { isStep } from "@islet/core/histories";
import { histories, impute, standardize } from "@islet/data-prep/steps";
import { auc, logLoss } from "@islet/numeric";
import { buildSpecs, readCohort } from "@islet/recipes";
import { command, islet, lineCount, script, tableArguments } from "../commands.ts";
import { type Contest, inPython, Matrix, type Suite, type Work } from "../contest.ts";
import { inRepository, pathOf, scratchFile, settings } from "../settings.ts";
import { datasetOf, sourceOf, split, transformed } from "../tables.ts";

const halves = (data: Dataset): Dataset[] => Object.values(split(data));

function fitting(spec: LearnerSpec, [training, testing]: Dataset[], metric: typeof auc): Work<Float64Array> {
  return {
    work: async () => predictRisks(await fitLearner(spec, training), testing.table),
    score: (risks) => metric(testing.labels, risks),
  };
}

const arraysOf = ([training, testing]: Dataset[]): Record<string, unknown> => ({
  x: new Matrix(numbersOf(training.table)),
  y: new Matrix([training.labels]),
  testing: new Matrix(numbersOf(testing.table)),
  labels: [...testing.labels],
});

const summaries = async (): Promise<Dataset[]> =>
  halves((await readCohort(pathOf("icu-summaries.csv.gz"), { target: "y" })).data);

const wideFit: Contest = {
  task: "one fit of `auto`",
  table: "ICU summaries",
  prepare: async () => fitting(buildSpecs(["auto"])[0], await summaries(), logLoss),
  rivals: [inPython("LightGBM", "command.tuned_boosting", async () => arraysOf(await summaries()))],
};

function manyRows(): string {
  const [header, ...rows] = readFileSync(sourceOf("medium").path, "utf8").trim().split("\n");
  const path = scratchFile("many-rows.csv");
  writeFileSync(path, `${header}\n${`${rows.join("\n")}\n`.repeat(50)}`);
  return path;
}

const predicting: Contest = {
  task: "`islet predict`, `auto`",
  table: "medium, 50 times",
  prepare: () => afterTraining((model) => islet(["predict", model, manyRows()], lineCount)),
  rivals: [
    {
      name: "LightGBM",
      async prepare() {
        await script("train", "tuned-boosting", sourceOf("medium")).work();
        return script("predict", "tuned-boosting", { ...sourceOf("medium"), path: manyRows() });
      },
    },
  ],
};

const VISITS = { visitTime: "Time", variable: "Parameter", value: "Value", asOf: "48:00" };
const measurements = (): string => pathOf("visits/icu-measurements.csv.gz");

async function stays(steps: boolean): Promise<Dataset> {
  const options = {
    ...VISITS,
    target: "In-hospital_death",
    drop: ["SAPS-I", "SOFA"],
    visits: measurements(),
  };
  return (await readCohort(pathOf("visits/icu-patients.csv"), options, { steps })).data;
}

const summarisedStays = async (steps: boolean): Promise<Dataset> =>
  transformed(await stays(steps), [summarise()]);

const summarising: Contest = {
  task: "read and summarise visits",
  table: "ICU stays",
  prepare: (): Work<Dataset> => ({
    work: () => summarisedStays(false),
    score: ({ table }) => table.columns.length,
  }),
  rivals: [{ name: "pandas", peer: "visits_summaries.summaries", inputs: () => ({ path: measurements() }) }],
};

async function stepsInputs(): Promise<Record<string, unknown>> {
  const steps = [histories({ form: "steps" }), impute({ indicators: false }), standardize()];
  const data = await transformed(await summarisedStays(true), steps);
  const { columns } = data.table;
  return {
    ...arraysOf(halves(data)),
    fixed: columns.findIndex(isStep),
    steps: new Set(columns.filter(isStep).map((column) => column.type === "number" && column.step)).size,
    ...{ members: 10, folds: 3, eta: 0.6, units: 50, batch_size: 64, rate: 3e-3, patience: 4 },
  };
}

const sequences: Contest = {
  task: "one fit of `rf-gru`",
  table: "ICU stays",
  prepare: async () => fitting(buildSpecs(["rf-gru"], {}, VISITS)[0], halves(await stays(true)), auc),
  rivals: [{ name: "PyTorch", peer: "visits.random_feature_grus", inputs: stepsInputs }],
};

const study = (...line: string[]): Work =>
  command([settings.python, inRepository("apps/bench/peers/studies.py"), ...line], Number);

const training = (...line: string[]): Work =>
  islet(
    ["train", ...line, "--no-evaluate", "--json", "--force", "--out", scratchFile("out")],
    (stdout) => JSON.parse(stdout).rows,
  );

function commandContest(
  task: string,
  table: string,
  line: () => string[],
  [name, rival]: [string, () => Work],
): Contest {
  return {
    task: `\`islet train\`, ${task}`,
    table,
    prepare: () => training(...line()),
    rivals: [{ name, prepare: rival }],
  };
}

const wide = (): Parameters<typeof tableArguments>[0] => ({
  path: pathOf("icu-summaries.csv.gz"),
  options: { target: "y" },
});
const [rotterdam, patients] = ["follow-up/rotterdam.csv", "visits/icu-patients.csv"].map(
  (name) => () => pathOf(name),
);
const words = (line: string): string[] => line.split(" ");

const commands = [
  commandContest("`auto`", "ICU summaries", () => tableArguments(wide()), [
    "LightGBM",
    () => script("train", "tuned-boosting", wide()),
  ]),
  commandContest(
    "`auto`",
    "ICU stays",
    () => [
      patients(),
      ...["--visits", measurements()],
      ...words(
        "--target In-hospital_death --drop SAPS-I,SOFA --visit-time Time --variable Parameter --value Value --as-of 48:00",
      ),
    ],
    ["LightGBM", () => study("histories", patients(), measurements())],
  ),
  commandContest(
    "`cox`",
    "rotterdam",
    () => [
      rotterdam(),
      ...words("--target death --follow-up dtime --horizon 1826 --drop rtime,recur --model cox"),
    ],
    ["scikit-survival", () => study("follow_up", rotterdam())],
  ),
  commandContest("`points`", "medium", () => [...tableArguments(sourceOf("medium")), "--model", "points"], [
    "scikit-learn",
    () => study("points", sourceOf("medium").path, sourceOf("medium").options.target),
  ]),
];

const pointsFits = (["medium", "large"] as const).map(
  (size): Contest => ({
    task: "one fit of `points`",
    table: size,
    prepare: () => fitting(buildSpecs(["points"])[0], halves(datasetOf(size, "numbers")), logLoss),
    rivals: [
      inPython("scikit-learn", "studies.points_fit", () => arraysOf(halves(datasetOf(size, "numbers")))),
    ],
  }),
);

async function afterTraining(work: (model: string, table: string) => Work): Promise<Work> {
  await training(...tableArguments(sourceOf("medium"))).work();
  return work(scratchFile("out/model.onnx"), sourceOf("medium").path);
}

const explaining: Contest = {
  task: "`islet explain`, `auto`",
  table: "medium",
  prepare: () =>
    afterTraining((model, table) =>
      islet(["explain", model, table, "--json"], (stdout) => JSON.parse(stdout).importance[0].value),
    ),
  rivals: [
    { name: "shap", prepare: () => afterTraining((model, table) => study("explanation", model, table)) },
  ],
};

export const suite: Suite = {
  title: "What users wait for",
  method:
    "A fit is on four fifths of the table. LightGBM has 500 trees of 12 leaves, a rate of 0.02, 0.2 of the columns and 0.7 of the rows, and " +
    "PyTorch has the same networks as `rf-gru`. The ICU summaries are 4,000 × 375, and the stays have 1.7 million measurements. " +
    "The points score in scikit-learn has bands at quartiles and forward selection. `islet train` fits once and writes its report. " +
    "Quality is the log loss of a fit, or the AUC of `rf-gru`; the columns made; the rows read or written; or the largest importance.",
  contests: [wideFit, ...pointsFits, sequences, summarising, ...commands, predicting, explaining],
};
