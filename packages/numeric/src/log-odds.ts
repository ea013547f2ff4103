export function logistic(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function logOdds(risk: number): number {
  return Math.log(risk / (1 - risk));
}
