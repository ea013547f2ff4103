export { bagging } from "./bagging.ts";
export { type BlendMember, blend, blendOptions, blendSeconds, fitBlendMembers } from "./blend.ts";
export { bestWeights, penaltyAt, type Quadratic } from "./blend-weights.ts";
export { adaboost, boosting } from "./boosting.ts";
export { cascading } from "./cascading.ts";
export { randomColumns } from "./random-columns.ts";
export { stacking, stackingOptions } from "./stacking.ts";
export { voting } from "./voting.ts";
