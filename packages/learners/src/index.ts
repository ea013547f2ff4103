export * from "./logistic.ts";
