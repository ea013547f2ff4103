import { numbersOf } from "@islet/core";
import { type Evaluated, evaluate, loadModel, type Prediction, type Trained, train } from "@islet/recipes";
import { type Contest, inPython, type Rival, repeated, type Suite, type Work } from "../contest.ts";
import { datasetOf, SIZES, type Size, sourceOf } from "../tables.ts";

const optionsFor = (size: Size): Parameters<typeof evaluate>[1] => ({
  ...sourceOf(size).options,
  set: { strength: 1 },
  jobs: 1,
});
const trained = (size: Size): Promise<Trained> =>
  train(sourceOf(size).path, { ...optionsFor(size), model: "logistic", evaluate: false });

function rival(verb: string, size: Size, more: object = {}): Rival[] {
  const { path, options } = sourceOf(size);
  return [
    inPython("scikit-learn", "command.in_process", () => ({
      verb,
      path,
      target: options.target,
      positive: options.positive ?? 1,
      ...more,
    })),
  ];
}

function predictingObjects(rows: number, calls: number): Contest {
  return {
    task: `predict ${rows.toLocaleString("en-US")} from objects`,
    table: "medium",
    async prepare() {
      const model = await loadModel((await trained("medium")).onnx);
      const { table } = datasetOf("medium", "numbers");
      const columns = numbersOf(table);
      const patients = Array.from({ length: rows }, (_, row) =>
        Object.fromEntries(table.columns.map(({ name }, at) => [name, columns[at][row % table.rows]])),
      );
      return repeated<Prediction>(calls, {
        work: () => model.predict(patients),
        score: ({ risks }) => risks[0],
      });
    },
    rivals: rival("objects", "medium", { rows, calls }),
  };
}

export const suite: Suite = {
  title: "The library",
  method:
    "The jobs of the commands, from a file's path, as calls in a process that has loaded its code, with a logistic model. Islet's " +
    "also check the table and compute all that a report shows. Quality is the rows, the AUC, or the first risk.",
  contests: [
    ...SIZES.flatMap((size): Contest[] => [
      {
        task: "train",
        table: size,
        prepare: (): Work<Trained> => ({
          work: () => trained(size),
          score: ({ evaluation }) => evaluation.rows,
        }),
        rivals: rival("train", size),
      },
      {
        task: "evaluate",
        table: size,
        prepare: (): Work<Evaluated> => ({
          work: () => evaluate(sourceOf(size).path, { ...optionsFor(size), models: ["logistic"], folds: 5 }),
          score: ({ evaluation }) => evaluation.models[0].metrics?.auc.value ?? Number.NaN,
        }),
        rivals: rival("evaluate", size),
      },
      {
        task: "predict",
        table: size,
        async prepare(): Promise<Work<Prediction>> {
          const model = await loadModel((await trained(size)).onnx);
          return { work: () => model.predict(sourceOf(size).path), score: ({ risks }) => risks[0] };
        },
        rivals: rival("risks", size),
      },
    ]),
    predictingObjects(1, 20),
    predictingObjects(100_000, 1),
  ],
};
