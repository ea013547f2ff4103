export { type ReproducedRow, type ReproduceOptions, type Reproduction, reproduce } from "./reproduce.ts";
