export { type Card, type CardItem, pointsFor } from "./card.ts";
export {
  disclosedLimits,
  disclosedMoments,
  disclosedRange,
  enoughPatients,
  holdsOnlyCodes,
  isSmallCount,
  LEAST_PATIENTS,
  medianOfPatients,
  patientCounts,
  quantilesOfPatients,
  showsFewPatients,
  withoutLoneValues,
} from "./disclosure.ts";
export { ANY_VALUE, believableRange, hasRange, isPlausible } from "./far-off.ts";
export { fieldOf } from "./fields.ts";
export {
  displayNames,
  type Label,
  type Labels,
  labelsOf,
  type Namer,
  namerFor,
  withLabels,
} from "./labels.ts";
export { ordersAmong } from "./orders.ts";
export { isCoded, type OutcomeCoding } from "./outcome.ts";
export type { NumberField } from "./schema.ts";
export { hiddenRows, namedLevels } from "./small-counts.ts";
export { cleanText, compareText, foldText } from "./text.ts";
export { MILLISECONDS, TIME_UNITS, type TimeUnit } from "./time-units.ts";
export { updatedField } from "./updated-field.ts";
export type { Series, Visits } from "./visits.ts";
