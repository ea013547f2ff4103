export { keptColumnsOf, signsOf, withOppositeSigns } from "../dataset.ts";
export { runSampler } from "../resampling/inner-sets.ts";
export { BACKENDS, type Backend, type Progress } from "../specs/context.ts";
export {
  columnOf,
  type Expression,
  type Form,
  inRawUnits,
  type LinearPart,
  layersOf,
  meanLinearPart,
  rawForm,
  rawTerm,
  type Term,
  valuesOf,
} from "../specs/terms.ts";
export { didNotConverge, sizeOfTable } from "./fit.ts";
export { describeFit, formOf, partsOf, pooledFit, sharedRiskGraph, transformGraph } from "./fitted.ts";
export { logOddsGraph, plattGraph } from "./graphs.ts";
export { type KeptColumns, keepsColumns } from "./keep-columns.ts";
export { formAfterAll, type PipelineState, pipelineParts, runSteps, unfolded } from "./pipeline.ts";
export { overSeries, summarise, summarised } from "./series.ts";
export { everyViewOf, lastViewOf, type View, viewsOf, viewsToServe } from "./views.ts";
