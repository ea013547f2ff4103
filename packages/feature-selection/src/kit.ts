// What it takes to train, score and export a model, for those who install only this package.
export { exportModel, fitLearner, InputError, openModel, pipeline, predictRisks } from "@islet/core";
export {
  clip,
  dropConstant,
  impute,
  logSkewed,
  mice,
  minMax,
  oneHot,
  ordinalCodes,
  oversample,
  quantileScale,
  readCohort,
  removeOutliers,
  robustScale,
  simulate,
  smote,
  splines,
  standardize,
  undersample,
} from "@islet/data-prep";
export { crossValidate, planFolds } from "@islet/evaluation";
export {
  calibrated,
  elm,
  extraTrees,
  gradientBoosting,
  knn,
  logistic,
  naiveBayes,
  pnn,
  randomForest,
  sgd,
  splineLogistic,
  svm,
  tree,
} from "@islet/learners";
export { readPatients } from "@islet/tables";
