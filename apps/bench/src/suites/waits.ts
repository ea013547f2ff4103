import { readFileSync, writeFileSync } from "node:fs";
import {
  applyTransform,
  type Dataset,
  fitLearner,
  fitTransform,
  type LearnerSpec,
  numbersOf,
  predictRisks,
  takeRows,
} from "@islet/core";
import { isStep } from "@islet/core/histories";
import { holdOut, type Split } from "@islet/core/resampling";
import { histories, impute, standardize } from "@islet/data-prep/steps";
import { auc, logLoss } from "@islet/numeric";
import { buildSpecs, readCohort } from "@islet/recipes";
import { islet, lineCount, script, tableArguments } from "../commands.ts";
import { type Contest, Matrix, type Suite, type Work } from "../contest.ts";
import { pathOf, scratchFile } from "../settings.ts";
import { sourceOf } from "../tables.ts";

const halves = (data: Dataset): Dataset[] =>
  Object.values(holdOut(data, 0.2, 1) as Split).map((rows) => takeRows(data, rows));

function fitting(spec: LearnerSpec, [training, testing]: Dataset[], metric: typeof auc): Work<Float64Array> {
  return {
    work: async () => predictRisks(await fitLearner(spec, training), testing.table),
    score: (risks) => metric(testing.labels, risks),
  };
}

const arraysOf = ([training, testing]: Dataset[]): object => ({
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
  rivals: [
    {
      name: "LightGBM",
      peer: "command.tuned_boosting",
      inputs: async () => ({ ...arraysOf(await summaries()) }),
    },
  ],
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
  async prepare() {
    await islet(
      [
        "train",
        ...tableArguments(sourceOf("medium")),
        "--no-evaluate",
        "--force",
        "--out",
        scratchFile("out"),
      ],
      Number,
    ).work();
    return islet(["predict", scratchFile("out/model.onnx"), manyRows()], lineCount);
  },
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

const summarising: Contest = {
  task: "read and summarise visits",
  table: "ICU stays",
  prepare: (): Work<Dataset> => ({ work: () => stays(false), score: ({ table }) => table.columns.length }),
  rivals: [{ name: "pandas", peer: "visits.summaries", inputs: () => ({ path: measurements() }) }],
};

async function stepsInputs(): Promise<Record<string, unknown>> {
  let data = await stays(true);
  for (const step of [histories({ form: "steps" }), impute({ indicators: false }), standardize()])
    data = { ...data, table: applyTransform(await fitTransform(step, data), data.table) };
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

export const suite: Suite = {
  title: "What users wait for",
  method:
    "A fit is on four fifths of the table. LightGBM has 500 trees of 12 leaves, a rate of 0.02, 0.2 of the columns and 0.7 of the rows, and " +
    "PyTorch has the same networks as `rf-gru`. The ICU summaries are 4,000 × 375, and the stays have 1.7 million measurements. " +
    "Quality is, in turn, the log loss, the lines written, the columns made and the AUC.",
  contests: [wideFit, predicting, summarising, sequences],
};
