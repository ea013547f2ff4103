export * from "./random-columns.ts";
export * from "./stacking.ts";
