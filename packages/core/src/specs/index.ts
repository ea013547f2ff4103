export type {
  Awaitable,
  Definition,
  Description,
  Dimension,
  Fitted,
  LossHistory,
  TableSize,
  TransformDefinition,
  Update,
  Verdict,
} from "./kind.ts";
export { refusePatientRows } from "./patient-rows.ts";
export {
  checkOptions,
  checkSpec,
  innerLearner,
  kindNamed,
  kindsIn,
  optionNames,
  registeredKinds,
  takesOutcome,
  traitsOf,
  withOption,
} from "./spec.ts";
