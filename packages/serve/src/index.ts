export { type CalculatorOptions, calculatorPage } from "./calculator.ts";
export { type ServeOptions, type Service, serve } from "./server.ts";
