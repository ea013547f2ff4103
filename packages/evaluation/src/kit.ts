// What it takes to train, score and export a model, for a model's package to pass on to those who install only it.
export { exportModel, fitLearner, InputError, openModel, pipeline, predictRisks } from "@islet/core";
export * from "@islet/data-prep";
export { crossValidate } from "./cross-validate.ts";
export { planFolds } from "./plans.ts";
