export { forward } from "./forward.ts";
export * from "./layers.ts";
export * from "./mlp.ts";
export * from "./network.ts";
export * from "./network-learner.ts";
export * from "./options.ts";
export * from "./starting-from.ts";
export * from "./tabm.ts";
export * from "./train.ts";
