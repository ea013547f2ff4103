export type { ReproducedRow } from "./paper.ts";
export { type ReproduceOptions, type Reproduction, reproduce } from "./reproduce.ts";
