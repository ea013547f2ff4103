export {
  type Definition,
  definitionsOf,
  isSameName,
  namesInTree,
  parseDefinitions,
} from "../conditions/definitions.ts";
export { parseFormula } from "../conditions/syntax.ts";
export { inputsOfEquation } from "./inputs.ts";
export { resolveFormulas, type Source } from "./resolve.ts";
