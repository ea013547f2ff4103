/** A solver stopped short of the solution. */
export class ConvergenceError extends Error {}

/** A solver's `attempt` gives nothing unless it converged. This is for callers that have no other way forward. */
export function converged<Fit>(fit: Fit | undefined): Fit {
  if (fit === undefined) throw new ConvergenceError("The fit did not converge.");
  return fit;
}
