export { type Assessment, assess } from "./assess.ts";
export { type CalculatorOptions, calculatorPage, servedPage } from "./calculator.ts";
