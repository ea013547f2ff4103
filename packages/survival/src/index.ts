export { cox, fineGray } from "./cox.ts";
export { forFollowUp, hazards } from "./hazards.ts";
export { meanIncidence } from "./mean-incidence.ts";
