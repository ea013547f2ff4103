export { setImmediate as nextTurn } from "node:timers/promises";
export { loadTensorFlow } from "./backends/tfjs/load.node.ts";
