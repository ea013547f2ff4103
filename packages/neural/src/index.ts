export { forward } from "./forward.ts";
export { batchNorm, dense, dropout, gelu, layerNorm, linear, onesAppender, pooledLogits } from "./layers.ts";
export { denseWork, hiddenOption, mlp, mlpNetwork } from "./mlp.ts";
export {
  type Architecture,
  type Initializer,
  type Network,
  type Parameter,
  type Scope,
  type Training,
  uniform,
  type Weights,
} from "./network.ts";
export { defineNetwork, type NetworkDefinition, type NetworkState } from "./network-learner.ts";
export { dropoutOption, type TrainingOptions, trainingOptions, trainingOptionsWith } from "./options.ts";
export { startingFrom } from "./starting-from.ts";
export { tabm, tabmNetwork } from "./tabm.ts";
export { type TrainedNetwork, trainNetwork } from "./train.ts";
