export { InputError } from "@islet/core/errors";
export { readBytes } from "@islet/tables";
export { fingerprintOf } from "#platform";
export type { Development } from "./development.ts";
export {
  loadModel,
  type Model,
  openModelFile,
  type Prediction,
  type PredictOptions,
} from "./load-model.ts";
export { byOutputSchema } from "./outcomes/by-output.ts";
export { chosenOutputs } from "./outcomes/horizons.ts";
export { checkedPatient, type Patient, patientSchema } from "./patient.ts";
export { joinRisks, noRisks, type Risks } from "./risks.ts";
export { risksCsv, roundedRisk } from "./risks-csv.ts";
export type { Refusal, Score, ScoreOptions } from "./scorer.ts";
export { countUnfamiliar, describeUnfamiliar, noUnfamiliarRows } from "./unfamiliar.ts";
