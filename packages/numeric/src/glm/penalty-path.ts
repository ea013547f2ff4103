// What logistic and Cox regression share in choosing a penalty.

/** The lasso's part of a named penalty. The rest is a ridge. */
export function lassoShare(penalty: "ridge" | "lasso" | "elastic-net" | "none", l1Ratio: number): number {
  return { ridge: 0, none: 0, lasso: 1, "elastic-net": l1Ratio }[penalty];
}

/**
 * Adds one fold's held-out loss to the total for each penalty, the strongest first. After so many losses above the least times
 * `margin`, the fit is plainly overfitting: weaker penalties are slow to solve and no better, and get the last loss.
 */
export function addPathLosses(
  totals: number[],
  patience: { readonly setbacks: number; readonly margin: number },
  lossAt: (step: number) => number,
): void {
  for (let step = 0, least = Infinity, loss = 0, setbacks = 0; step < totals.length; step++) {
    if (setbacks < patience.setbacks) loss = lossAt(step);
    if (loss > least * patience.margin) setbacks++;
    least = Math.min(least, loss);
    totals[step] += loss;
  }
}
