export type { SavedTrees, Sum } from "../onnx/read-sums.ts";
export { exportEquation } from "./export-equation.ts";
export { type ExportOptions, fieldsReadBy } from "./export-model.ts";
export { blocksOf } from "./feeds.ts";
export type { Derivation } from "./inputs.ts";
export { inputFieldsOf, readModelMetadata } from "./metadata.ts";
export { spellingsOf } from "./missing-codes.ts";
export { type ModelInParts, openInParts } from "./model-in-parts.ts";
