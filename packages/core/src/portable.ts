// The parts of core that a web page can use. Page bundles take this in place of the package's entry.
export * from "./arrays.ts";
export * from "./errors.ts";
export * from "./far-off.ts";
export * from "./labels.ts";
export * from "./log-odds.ts";
export * from "./metrics.ts";
export * from "./random.ts";
export * from "./schema.ts";
export * from "./table.ts";
