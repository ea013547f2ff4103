export { planJsonSchema } from "./json-schema.ts";
export { parsePlan, planText } from "./yaml.ts";
