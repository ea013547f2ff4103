export { forward } from "./forward.ts";
export { batchNorm, dense, dropout, gelu, layerNorm, linear, onesAppender } from "./layers.ts";
export { hiddenOption, mlp, mlpNetwork } from "./mlp.ts";
export { type Architecture, fanIn, type Initializer, type Network, type Scope } from "./network.ts";
export { defineNetwork, type NetworkDefinition, type NetworkState } from "./network-learner.ts";
export { dropoutOption, type TrainingOptions, trainingOptions, trainingOptionsWith } from "./options.ts";
export { startingFrom } from "./starting-from.ts";
export { tabm, tabmNetwork } from "./tabm.ts";
export { type TrainedNetwork, trainNetwork } from "./train.ts";
