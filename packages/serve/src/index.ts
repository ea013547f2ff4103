export { type CalculatorOptions, calculatorPage } from "@islet/calculator";
export { type ServeOptions, type Service, serve } from "./server.ts";
