export { readModelMetadata } from "./metadata.ts";
export { spellingsOf } from "./missing-codes.ts";
