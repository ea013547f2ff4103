// From log odds to small whole points, and from a total to a risk.
import {
  bounded,
  fitLogistic,
  linearScores,
  logistic,
  math,
  momentsOf,
  range,
  rescaled,
  sumOf,
} from "@islet/numeric";

/** Rows that are alike, by their weight, and that times the risk that they should have. */
export interface Cell {
  weight: number;
  events: number;
}

/** A cell for the rows with each pattern of bands. */
export type Pattern = Cell & { readonly bands: readonly number[] };

/** Holds back a bend in the log odds, which only a large table can show. */
const BEND_RIDGE = 50;

function fitTotals(
  cells: readonly Cell[],
  bends: boolean,
  rises = false,
): { logits: Float64Array; loss: number } {
  const weights = Float64Array.from(cells, ({ weight }) => weight);
  const labels = Float32Array.from(cells, ({ weight, events }) =>
    bounded(events / weight || 0, 1e-6, 1 - 1e-6),
  );
  const totals = new Float32Array(range(cells.length));
  const { mean, variance } = momentsOf(totals, weights);
  const line = rescaled(totals, mean, Math.sqrt(variance) || 1);
  const columns = bends ? [line, line.map((value) => value * value)] : [line];
  const penalty = { l1: 0, l2: 1e-3, leastL2: Float64Array.of(0, BEND_RIDGE) };
  const logits = linearScores(
    fitLogistic({ columns, labels, weights, signs: rises ? [1] : undefined }, penalty),
    columns,
    cells.length,
  );
  const losses = logits.map((logit, at) => weights[at] * (math.log1p(math.exp(logit)) - labels[at] * logit));
  return { logits, loss: sumOf(losses) };
}

export function emptyCells(points: readonly (readonly number[])[]): Cell[] {
  const highest = sumOf(points.map((bands) => Math.max(...bands)));
  return Array.from({ length: highest + 1 }, () => ({ weight: 0, events: 0 }));
}

function lossOfPoints(points: readonly (readonly number[])[], patterns: readonly Pattern[]): number {
  const cells = emptyCells(points);
  for (const { bands, weight, events } of patterns) {
    let total = 0;
    for (let item = 0; item < bands.length; item++) total += points[item][bands[item]];
    cells[total].weight += weight;
    cells[total].events += events;
  }
  return fitTotals(cells, false).loss;
}

const fromZero = (values: readonly number[]): number[] => values.map((value) => value - Math.min(...values));

/** Smaller points are preferred until they cost this share of the loss. */
const TOLERANCE = 4e-4;

/** `values` has each item's log odds for each band. The `needed` items get a point at least. */
export function wholePoints(
  values: readonly (readonly number[])[],
  patterns: readonly Pattern[],
  most: number,
  needed: readonly boolean[],
  allows: (item: number, points: readonly number[]) => boolean,
): number[][] {
  const above = values.map(fromZero);
  const widest = Math.max(1e-9, ...above.flat());
  const choices = Array.from(range(most), (at) =>
    above.map((bands, item) =>
      bands.map((value) =>
        Math.max(
          Math.round(((at + 1) * value) / widest),
          Number(needed[item] && value > 0 && value === Math.max(...bands)),
        ),
      ),
    ),
  );
  const losses = choices.map((points) => lossOfPoints(points, patterns));
  const first = losses.findIndex((loss) => loss <= Math.min(...losses) * (1 + TOLERANCE));
  let [points, least] = [choices[first], losses[first]];
  for (const [item, bands] of values.entries()) {
    for (const band of bands.keys()) {
      for (const step of [1, -1]) {
        const tried = points.with(item, fromZero(points[item].with(band, points[item][band] + step)));
        const top = Math.max(...tried[item]);
        const isRuledOut = top > most || (top === 0 && needed[item]) || !allows(item, tried[item]);
        const loss = isRuledOut ? Infinity : lossOfPoints(tried, patterns);
        if (loss < least * (1 - TOLERANCE / 4)) [points, least] = [tried, loss];
      }
    }
  }
  return points;
}

/** The risk for each total, as it is printed. If it `rises`, it does so even where the outcomes say otherwise. */
export function risksOfTotals(cells: readonly Cell[], rises: boolean): number[] {
  const bent = fitTotals(cells, true).logits;
  const logits = bent.every((logit, total) => logit > (bent[total - 1] ?? -Infinity))
    ? bent
    : fitTotals(cells, false, rises).logits;
  return Array.from(logits.map(logistic), (risk) =>
    bounded(Number(risk < 0.01 ? risk.toPrecision(2) : risk.toFixed(3)), 1e-5, 0.999),
  );
}
