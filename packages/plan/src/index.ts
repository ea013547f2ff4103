export { COMMAND_OPTIONS, UPDATE_METHODS } from "./commands.ts";
export { aboutKey, flagName, flagsFor, itemsOf, schemaOf, shellWord } from "./flags.ts";
export { withMessages, withOptionsAs, withoutRemedies } from "./messages.ts";
export { CHANCE, EFFORTS, MACHINES, SEARCH_METHODS, SELECTORS, SPLITS } from "./model-options.ts";
export {
  aboutOption,
  choicesOf,
  helpOf,
  inGroup,
  layersOf,
  names,
  share,
  text,
  wholeNumber,
} from "./option.ts";
export { overridden } from "./override.ts";
export { ORIGIN, type Plan, planSchema, type Reasons, TABLE } from "./plan.ts";
export { withAllQuestions, withAnswer } from "./questions.ts";
export {
  FILE,
  LABELS,
  type Role,
  SCORED_COLUMNS,
  SPLIT_COLUMNS,
  VISIT_LAYOUT,
  VISITS,
} from "./table-options.ts";
export { valueTyped } from "./typed.ts";
