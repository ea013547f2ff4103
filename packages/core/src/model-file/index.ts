export { type ExportOptions, fieldsReadBy } from "./export-model.ts";
export { readModelMetadata } from "./metadata.ts";
export { spellingsOf } from "./missing-codes.ts";
