import { writeFileSync } from "node:fs";
import { type Dataset, fitLearner, type OpenModel, openModel, takeTableRows } from "@islet/core";
import {
  type PermutationImportance,
  permutationImportance,
  type Shap,
  type SobolIndices,
  shap,
  sobol,
} from "@islet/explain";
import { range, sumOf } from "@islet/numeric";
import { type Contest, inPython, Matrix, type PeerInputs, type Suite, type Work } from "../contest.ts";
import { fileOf } from "../models.ts";
import { scratchFile } from "../settings.ts";
import { datasetOf, inputsOf, matrixOf, SIZES, type Size } from "../tables.ts";

interface Explained extends Dataset, Pick<OpenModel, "run"> {
  /** The path of the ONNX file. */
  readonly model: string;
}

/** A saved model, and the columns that it reads. */
async function explained(kind: string, size: Size): Promise<Explained> {
  const data = datasetOf(size);
  const spec = kind === "mlp" ? { kind, epochs: 5 } : { kind, trees: 100, earlyStopping: false };
  const file = fileOf(await fitLearner(spec, data), data);
  const { run, metadata } = await openModel(file);
  const columns = data.table.columns.filter((column) =>
    metadata.schema.fields.some(({ name }) => name === column.name),
  );
  writeFileSync(scratchFile("explained.onnx"), file);
  return { ...data, table: { ...data.table, columns }, run, model: scratchFile("explained.onnx") };
}

const [PATIENTS, BACKGROUND] = [range(10), range(60).slice(10)];
const ROUNDS = 2;

function shapContest(kind: string, size: Size, explainers: readonly string[]): Contest {
  const truthOf = async ({ run, table }: Explained): Promise<Shap["values"]> =>
    (await shap(run, table, PATIENTS, BACKGROUND, { rounds: 100, seed: 99 })).values;
  async function inputs(explainer: string): Promise<PeerInputs> {
    const subject = await explained(kind, size);
    const [patients, background] = [PATIENTS, BACKGROUND].map((rows) =>
      matrixOf(takeTableRows(subject.table, rows)),
    );
    const truth = new Matrix(await truthOf(subject));
    return { model: subject.model, patients, background, truth, explainer, rounds: ROUNDS };
  }
  return {
    task: `SHAP of ${kind}`,
    table: size,
    async prepare(): Promise<Work<Shap>> {
      const subject = await explained(kind, size);
      return {
        work: () => shap(subject.run, subject.table, PATIENTS, BACKGROUND, { rounds: ROUNDS }),
        async score({ values }) {
          const squares = (await truthOf(subject)).map((truth, column) =>
            sumOf(truth.map((value, row) => (value - values[column][row]) ** 2)),
          );
          return 1000 * Math.sqrt(sumOf(squares) / (values.length * PATIENTS.length));
        },
      };
    },
    rivals: explainers.map((explainer) =>
      inPython(`shap, ${explainer}`, "explaining.shap_values", () => inputs(explainer)),
    ),
  };
}

function wholeTableContest<Result>(
  task: string,
  size: Size,
  [name, peer]: [string, string],
  workOn: (subject: Explained) => Work<Result>,
): Contest {
  const subjectOf = (): Promise<Explained> => explained("gradient-boosting", size);
  return {
    task,
    table: size,
    prepare: async () => workOn(await subjectOf()),
    rivals: [
      inPython(name, peer, () =>
        subjectOf().then((subject) => ({ model: subject.model, ...inputsOf(subject) })),
      ),
    ],
  };
}

export const suite: Suite = {
  title: "Explanation",
  method:
    "Both sides explain the same ONNX file, so explainers that work only on one library's trees are not compared. SHAP explains 10 " +
    "patients against 50 background rows, with the same number of model evaluations; quality is the root mean squared error in " +
    "thousandths, against a run of 100 rounds. Sobol has 4,096 draws and permutation one shuffle; quality is the largest importance.",
  contests: [
    ...["gradient-boosting", "mlp"].flatMap((kind) => [
      shapContest(kind, "small", ["exact"]),
      ...(["medium", "large"] as const).map((size) => shapContest(kind, size, ["permutation", "kernel"])),
    ]),
    ...SIZES.flatMap((size) => [
      wholeTableContest<SobolIndices[]>("Sobol", size, ["SciPy", "explaining.sobol"], ({ run, table }) => ({
        work: () => sobol(run, table),
        score: (indices) => Math.max(...indices.map(({ total }) => total.value)),
      })),
      wholeTableContest<PermutationImportance[]>(
        "permutation",
        size,
        ["scikit-learn", "explaining.permutation"],
        ({ run, table, labels }) => ({
          work: () => permutationImportance(run, table, labels, { repeats: 1 }),
          score: (rises) => Math.max(...rises.map(({ logLoss }) => logLoss.value)),
        }),
      ),
    ]),
  ],
};
