export {
  areEqual,
  bitsOf,
  bounded,
  bytesOfBase64,
  cached,
  countBelow,
  dot,
  evenRuns,
  groupBy,
  hasZero,
  indexOfMaximum,
  indexOfMinimum,
  indicesWhere,
  joinArrays,
  meanOf,
  range,
  sumOf,
  take,
} from "./arrays.ts";
export { bucketsOf } from "./buckets.ts";
export { expEach, logEach, risksOfHazards } from "./columns/each.ts";
export {
  ascendingOrder,
  quantileOfSorted,
  quantilesOf,
  sortedValues,
  sortedWithin,
} from "./columns/sorting.ts";
export {
  binnedWeights,
  classWeightsOf,
  extentOf,
  fewValuesOf,
  hasMissing,
  type Moments,
  missingRows,
  momentsOf,
  presentCount,
  presentValues,
  rescaled,
  variesOver,
} from "./columns/statistics.ts";
export { ConvergenceError, converged } from "./convergence.ts";
export { firstAlike } from "./copies.ts";
export { math } from "./elementary.ts";
export { type Estimate, NO_ESTIMATE, Z_95 } from "./estimate.ts";
export { type Gram, regressLast, ridgeSolver, rowOfGram } from "./glm/cholesky.ts";
export type { Penalty } from "./glm/coordinate-descent.ts";
export { centred, type Design, withDesign } from "./glm/design.ts";
export { ridgesByEvidence } from "./glm/evidence.ts";
export { fitFirth, fitFirthWithSigns } from "./glm/firth.ts";
export { gramOf, type Matrix, withMatrix } from "./glm/gram.ts";
export { type LinearModel, linearScores } from "./glm/linear-model.ts";
export {
  attemptLogistic,
  fitLogistic,
  type LogisticProblem,
  withLogisticSolver,
} from "./glm/logistic-solver.ts";
export { newtonSolver, type Objective, type Solver } from "./glm/newton.ts";
export { interceptBeside } from "./glm/offset.ts";
export { addPathLosses, lassoShare } from "./glm/penalty-path.ts";
export { fitPlatt, type Platt, plattRisk } from "./glm/platt.ts";
export { summedLogitLoss } from "./glm/summed-loss.ts";
export {
  boundedLogOdds,
  logitLoss,
  logLoss,
  logOddsOfEach,
  logOddsWithin,
  type Outcomes,
  prevalenceOf,
  RISK_FLOOR,
  rowLogLoss,
} from "./log-loss.ts";
export { logistic, logOdds } from "./log-odds.ts";
export { nearestNeighbours } from "./neighbours/nearest.ts";
export {
  childSeed,
  createRandom,
  DEFAULT_SEED,
  drawsBelow,
  hypergeometric,
  type Random,
  randomBelow,
  randomNormal,
  sampleOf,
  shuffle,
} from "./random.ts";
export { areaOfSorted, auc, lossOf, placements, SCORES, type Score } from "./ranking.ts";
export { roundestBetween } from "./round-numbers.ts";
export { outcomesAt } from "./survival/censoring.ts";
export {
  breslow,
  type CoxProblem,
  coefficientNear,
  coxInference,
  coxLoss,
  coxProblem,
  fineGrayProblem,
  withCoxSolver,
} from "./survival/cox.ts";
export {
  type AtHorizon,
  aalenJohansen,
  CENSORED,
  COMPETING,
  EVENT,
  type EventTimes,
  medianFollowUp,
  nelsonAalen,
  type RiskSet,
  riskSetsOf,
  timesObserved,
  uncensoredShares,
} from "./survival/estimators.ts";
export { harrellFromStart } from "./survival/harrell.ts";
export { incidences, LEAST_TOTAL, risesOf } from "./survival/incidence.ts";
export { isWatchedTo, observedShares } from "./survival/truncation.ts";
