export { gradients } from "./gradients.ts";
export * from "./loop.ts";
export * from "./math.ts";
export * from "./shape.ts";
export * from "./tensor.ts";
