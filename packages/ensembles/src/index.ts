export { bagging } from "./bagging.ts";
export { type BlendMember, blend } from "./blend.ts";
export { adaboost, boosting } from "./boosting.ts";
export { cascading } from "./cascading.ts";
export { randomColumns } from "./random-columns.ts";
export { stacking, stackingOptions } from "./stacking.ts";
export { voting } from "./voting.ts";
