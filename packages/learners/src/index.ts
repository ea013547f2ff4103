export { additive } from "./additive.ts";
export { calibrated } from "./calibrated.ts";
export { elm } from "./elm.ts";
export { type GaussianSums, gaussianSums, gaussianSumsGraph } from "./kernel/gaussian-sums.ts";
export { knn } from "./kernel/knn.ts";
export { pnn } from "./kernel/pnn.ts";
export { refuseLargeTable } from "./kernel/size-limit.ts";
export { svm } from "./kernel/svm.ts";
export { NODE_WORDS } from "./kernels.generated.ts";
export { logistic } from "./logistic.ts";
export { naiveBayes } from "./naive-bayes.ts";
export { sgd } from "./sgd.ts";
export { splineLogistic } from "./spline-logistic.ts";
export {
  extraTrees,
  type ForestRules,
  forestOptions,
  forestRules,
  growForest,
  randomForest,
  tree,
} from "./trees/averaged.ts";
export { floatsOf, type Tree } from "./trees/forest.ts";
export { gradientBoosting } from "./trees/gradient-boosting.ts";
