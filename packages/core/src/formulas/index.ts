export { type Derived, type Formula, namesRead, type Operator } from "./formula.ts";
export { computerOn } from "./on-table.ts";
export { derivedColumns, type Formulas, predictorFieldsOf, predictorsFrom } from "./predictors.ts";
