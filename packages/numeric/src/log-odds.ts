import { math } from "./elementary.ts";

export function logistic(logit: number): number {
  return 1 / (1 + math.exp(-logit));
}

export function logOdds(risk: number): number {
  return math.log(risk / (1 - risk));
}
