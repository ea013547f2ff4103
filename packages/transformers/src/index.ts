export { ftTransformer } from "./ft-transformer.ts";
export { isaFt } from "./isa-ft.ts";
