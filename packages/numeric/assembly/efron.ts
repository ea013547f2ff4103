// The sweeps of Cox's partial likelihood. Rows and terms are the latest first, and each event has a term. Ties are looked up in
// running sums, since loops over each time's few rows would be mostly mispredicted branches.
import { Float64s, Int32s } from "./arrays";
import { logEach } from "./each";
import { expWide } from "./lanes";

function indexAt(indices: usize, at: usize): usize {
  return <usize>load<i32>(indices + at * 4);
}

/** Writes each weight times e to its score, less the greatest score, which it returns. */
export function relativeHazards(scores: Float64s, weights: Float64s, rows: usize, hazards: Float64s): f64 {
  let greatest = -Infinity;
  for (let at: usize = 0; at < rows * 8; at += 8)
    if (load<f64>(scores + at) > greatest) greatest = load<f64>(scores + at);
  for (let at: usize = 0; at < rows * 8; at += 16) {
    const power = f64x2.pmax(f64x2.sub(v128.load(scores + at), f64x2.splat(greatest)), f64x2.splat(-600));
    v128.store(hazards + at, f64x2.mul(v128.load(weights + at), inline.always(expWide(power))));
  }
  return greatest;
}

/**
 * For each term, with no late entry, the sum over those at risk of hazard times value. The rows at its time run from `starts`
 * to `ends`, and `fractions` of their events have left. `running` is room for [rows + 1, 2].
 */
export function sumsAtRisk(
  hazards: Float64s,
  values: Float64s,
  events: Float64s,
  rows: usize,
  starts: Int32s,
  ends: Int32s,
  fractions: Float64s,
  terms: usize,
  running: Float64s,
  sums: Float64s,
): void {
  let all: f64 = 0;
  let ending: f64 = 0;
  v128.store(running, f64x2.splat(0));
  for (let at: usize = 0; at < rows * 8; at += 8) {
    const product = load<f64>(hazards + at) * load<f64>(values + at);
    all += product;
    ending += product * load<f64>(events + at);
    store<f64>(running + at * 2, all, 16);
    store<f64>(running + at * 2, ending, 24);
  }
  for (let term: usize = 0; term < terms; term++) {
    const end = running + indexAt(ends, term) * 16;
    const tied = load<f64>(end, 8) - load<f64>(running + indexAt(starts, term) * 16, 8);
    store<f64>(sums + term * 8, load<f64>(end) - load<f64>(fractions + term * 8) * tied);
  }
}

/** out = dividends / divisors. */
export function divideEach(dividends: Float64s, divisors: Float64s, count: usize, out: Float64s): void {
  for (let at: usize = 0; at < count * 8; at += 16)
    v128.store(out + at, f64x2.div(v128.load(dividends + at), v128.load(divisors + at)));
}

/** Minus the log likelihood, with hazards in units of the `lightest` row so that it is never below zero. It overwrites `sums`. */
export function efronLoss(
  denominators: Float64s,
  termWeights: Float64s,
  termRows: Int32s,
  terms: usize,
  scores: Float64s,
  weights: Float64s,
  greatest: f64,
  lightest: f64,
  sums: Float64s,
): f64 {
  store<f64>(sums + terms * 8, 1);
  for (let at: usize = 0; at < terms * 8; at += 8)
    store<f64>(sums + at, load<f64>(denominators + at) * (1 / lightest));
  logEach(sums, terms);
  let loss: f64 = 0;
  for (let term: usize = 0; term < terms; term++) {
    const row = indexAt(termRows, term) * 8;
    loss +=
      load<f64>(termWeights + term * 8) * load<f64>(sums + term * 8) -
      load<f64>(weights + row) * (load<f64>(scores + row) - greatest);
  }
  return loss;
}

/**
 * For each row, its hazard times the sum of the `steps` of the terms that it is at risk for: from `firstTerms` to `missedTerms`.
 * An event has partly left for those of its own time, which end at `tiedTerms`. `running` is room for [terms + 1, 2].
 */
export function expectedEvents(
  steps: Float64s,
  fractions: Float64s,
  terms: usize,
  hazards: Float64s,
  firstTerms: Int32s,
  tiedTerms: Int32s,
  missedTerms: Int32s,
  rows: usize,
  running: Float64s,
  expected: Float64s,
): void {
  let all: f64 = 0;
  let excused: f64 = 0;
  v128.store(running + terms * 16, f64x2.splat(0));
  for (let term = terms; term-- > 0; ) {
    all += load<f64>(steps + term * 8);
    excused += load<f64>(steps + term * 8) * load<f64>(fractions + term * 8);
    store<f64>(running + term * 16, all);
    store<f64>(running + term * 16, excused, 8);
  }
  for (let row: usize = 0; row < rows; row++) {
    const first = running + indexAt(firstTerms, row) * 16;
    const followed = load<f64>(first) - load<f64>(running + indexAt(missedTerms, row) * 16);
    const left = load<f64>(first, 8) - load<f64>(running + indexAt(tiedTerms, row) * 16, 8);
    store<f64>(expected + row * 8, load<f64>(hazards + row * 8) * (followed - left));
  }
}

/** residuals = weights * events - expected. */
export function martingaleResiduals(
  weights: Float64s,
  events: Float64s,
  expected: Float64s,
  rows: usize,
  residuals: Float64s,
): void {
  for (let at: usize = 0; at < rows * 8; at += 16) {
    const observed = f64x2.mul(v128.load(weights + at), v128.load(events + at));
    v128.store(residuals + at, f64x2.sub(observed, v128.load(expected + at)));
  }
}
