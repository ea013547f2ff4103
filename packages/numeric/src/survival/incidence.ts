import { math } from "../elementary.ts";

/** ONNX Runtime would drop the addition of a number that is 0 in single precision. */
export const LEAST_TOTAL = 1e-30;

/**
 * One patient's incidence of the event at the end of each step, from the baseline hazard in each step of the event and of any competing
 * cause, and the patient's hazard ratio for each. Within a step, the two hazards are taken to keep their proportion.
 */
export function incidences(
  [event, competing]: readonly (readonly number[])[],
  ratio: number,
  otherRatio: number,
  out: Float64Array = new Float64Array(event.length),
): Float64Array {
  for (let step = 0, free = 1, incidence = 0; step < out.length; step++) {
    const hazard = ratio * event[step];
    const total = hazard + (competing ? otherRatio * competing[step] : 0) + LEAST_TOTAL;
    const ending = -free * math.expm1(-total);
    incidence += (ending * hazard) / total;
    free -= ending;
    out[step] = incidence;
  }
  return out;
}

/** The rise in a cumulative hazard over each step. */
export function risesOf(cumulative: readonly number[]): number[] {
  return cumulative.map((total, at) => Math.max(0, total - (cumulative[at - 1] ?? 0)));
}
