import { type CrossValidation, crossValidate, planFolds } from "@islet/evaluation";
import { CLASSICAL } from "../classical.ts";
import { type Contest, inPython, type Suite, type Work } from "../contest.ts";
import { type Entry, wholeModel } from "../models.ts";
import { datasetOf, inputsOf, SIZES, type Size } from "../tables.ts";

const FOLDS = 5;

function validating(entry: Entry, size: Size): Contest {
  const { spec, peers } = wholeModel(entry, size);
  const [[name, model]] = Object.entries(peers);
  return {
    task: entry.name,
    table: size,
    prepare(): Work<CrossValidation> {
      const data = datasetOf(size, "numbers");
      return {
        work: () => crossValidate(spec, data, { plan: planFolds(data, { folds: FOLDS }) }),
        score: ({ metrics }) => metrics.auc.value,
      };
    },
    rivals: [
      inPython(name, "models.validating", () => ({
        ...inputsOf(datasetOf(size, "numbers")),
        model,
        folds: FOLDS,
      })),
    ],
  };
}

export const suite: Suite = {
  title: "Cross-validation",
  method:
    "5 folds of a model with its filling and scaling. Islet computes 14 metrics with intervals, and `cross_validate` computes 4 with " +
    "none. Quality is the mean AUC.",
  contests: [CLASSICAL.logistic, CLASSICAL.boosting].flatMap((entry) =>
    SIZES.map((size) => validating(entry, size)),
  ),
};
