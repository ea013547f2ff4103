import { cellsOf, defineLearner, rowPerPatient, type Table } from "@islet/core";
import { viewsOf } from "@islet/core/fitting";
import { evenPatients } from "@islet/core/resampling";
import { type Card, type CardItem, LEAST_PATIENTS, pointsFor } from "@islet/core/schema";
import type { Operand, Tensor } from "@islet/core/tensor";
import { ANY, add, cast, constant, gather, isMissing, less, reshape, where } from "@islet/core/tensor";
import { levelSlots } from "@islet/data-prep/steps";
import { bounded, joinArrays } from "@islet/numeric";
import { z } from "zod";
import { type Bins, binsOf, obeysSign } from "./bins.ts";
import { searchBands } from "./search.ts";
import { targetsOf } from "./targets.ts";
import { emptyCells, type Pattern, risksOfTotals, wholePoints } from "./whole-points.ts";

interface PointsState extends Card {
  /** Each item's column. `risks` has all the model's positions, and `shown` are the outputs among them. */
  readonly positions: readonly number[];
  readonly shown: readonly number[];
}

/** No band holds less of the patients than this, unless that is many. */
const [LEAST_SHARE, MANY_PATIENTS] = [0.02, 100];

/** In units of chi-squared. The best of many cuts gains about the second by chance alone. */
const [BAND_COST, NOISE_COST] = [0.3, 8];

/** Neighbouring bins with equal points are one band. */
function itemOf(column: string, { cuts, levels = [] }: Bins, ofBin: readonly number[]): CardItem {
  const missing = ofBin[ofBin.length - 1];
  if (cuts) {
    const steps = [...cuts.keys()].filter((at) => ofBin[at] !== ofBin[at + 1]);
    const points = [ofBin[0], ...steps.map((at) => ofBin[at + 1])];
    return { column, cuts: steps.map((at) => cuts[at]), points, missing };
  }
  const points = [...new Set(ofBin.slice(0, levels.length))].sort((a, b) => a - b);
  const groups = points.map((score) => levels.filter((_, at) => ofBin[at] === score));
  return { column, groups, points, missing, other: ofBin[ofBin.length - 2] };
}

function patternsOf(bands: readonly Uint8Array[], targets: Float64Array, weights: Float64Array): Pattern[] {
  const patterns = new Map<number, Pattern>();
  for (let row = 0; row < targets.length; row++) {
    let key = 0;
    for (const ofItem of bands) key = 6 * key + ofItem[row];
    const pattern = patterns.get(key) ?? { bands: bands.map((ofItem) => ofItem[row]), weight: 0, events: 0 };
    pattern.weight += weights[row];
    pattern.events += weights[row] * targets[row];
    patterns.set(key, pattern);
  }
  return [...patterns.values()];
}

function totalsOf(
  { items, positions }: Pick<PointsState, "items" | "positions">,
  { rows, columns }: Table,
): Int32Array {
  const totals = new Int32Array(rows);
  for (const [at, item] of items.entries()) {
    const column = columns[positions[at]];
    const ofLevel = column.type === "category" && column.levels.map((level) => pointsFor(item, level));
    const cells = cellsOf(column);
    for (let row = 0; row < rows; row++)
      totals[row] += ofLevel ? (ofLevel[cells[row]] ?? item.missing) : pointsFor(item, cells[row]);
  }
  return totals;
}

function pointsGraph(item: CardItem, x: Tensor): Tensor {
  const { cuts = [], groups, points, missing, other = missing } = item;
  if (groups)
    return gather(
      constant([...groups.flat().map((level) => pointsFor(item, level)), other, missing]),
      levelSlots(groups.flat(), x),
    );
  const banded = cuts.reduceRight<Operand>(
    (above, cut, band) => where(less(x, cut), points[band], above),
    points[cuts.length],
  );
  return where(isMissing(x), missing, banded);
}

const MOST_PREDICTORS = 20;

export const points = defineLearner({
  kind: "points",
  module: import.meta.url,
  monotone: true,
  prepares: true,
  mostPredictors: MOST_PREDICTORS,
  summary: "A score that is added up by hand, with a table from total to risk",
  options: z.object({
    maxFeatures: z.int().min(1).max(MOST_PREDICTORS).default(6).describe("The most predictors"),
    bands: z.int().min(2).max(6).default(4).describe("The most bands of each"),
    mostPoints: z.int().min(1).max(20).default(9).describe("The most points for one predictor"),
  }),
  space: { maxFeatures: { type: "integer", low: 3, high: 6 }, bands: { type: "integer", low: 2, high: 4 } },
  takes: "anything",
  byHand: true,
  outcomes: ["binary", "event"],
  splitsRows: true,
  countsRows: true,
  seconds: (_options, { rows, columns }) => 0.05 + rows * (5e-6 + columns * 2e-6),

  async fit({ maxFeatures, bands: mostBands, mostPoints }, data, context): Promise<PointsState> {
    const { table, weights } = data;
    const { byTime, noise } = await targetsOf(data, context);
    const targets = byTime[byTime.length - 1];
    const patientRows = data.counts ? evenPatients(data.counts) : rowPerPatient(data);
    const bins = table.columns.map((column) => binsOf(column, data, patientRows));
    const always = [...bins.keys()].filter((at) => data.always?.includes(table.columns[at].source));
    const leastPatients = bounded(LEAST_SHARE * patientRows.length, LEAST_PATIENTS, MANY_PATIENTS);
    const bandCost = BAND_COST + NOISE_COST * noise;
    const problem = { bins, targets, weights, always, maxFeatures, mostBands, leastPatients, bandCost };
    const chosen = [...searchBands(problem)].sort(([a], [b]) => a - b);
    const bandsOfRows = chosen.map(([at, { ofBin }]) => bins[at].codes.map((bin) => ofBin[bin]));
    const whole = wholePoints(
      chosen.map(([, { values }]) => values),
      patternsOf(bandsOfRows, targets, weights),
      mostPoints,
      chosen.map(([at]) => always.includes(at)),
      (item, values) => obeysSign(bins[chosen[item][0]], { ofBin: chosen[item][1].ofBin, values }),
    );
    const scoring = chosen.flatMap(([at, { ofBin }], item) => {
      const points = Array.from(ofBin, (band) => whole[item][band]);
      return whole[item].some(Boolean) ? { at, item: itemOf(table.columns[at].name, bins[at], points) } : [];
    });
    const card = { items: scoring.map(({ item }) => item), positions: scoring.map(({ at }) => at) };
    const totals = totalsOf(card, table);
    const columns = byTime.map((wanted) => {
      const cells = emptyCells(whole);
      for (let row = 0; row < totals.length; row++) {
        cells[totals[row]].weight += weights[row];
        cells[totals[row]].events += weights[row] * wanted[row];
      }
      return risksOfTotals(cells, data.directions !== undefined);
    });
    return {
      ...card,
      risks: columns[0].map((_, total) =>
        columns.map((_risks, time) => Math.max(...columns.slice(0, time + 1).map((risks) => risks[total]))),
      ),
      shown: viewsOf(data).map(({ position }) => position),
    };
  },

  describe: ({ items, risks, shown }) => ({
    card: { items, risks: risks.map((ofTotal) => shown.map((time) => ofTotal[time])) },
  }),

  predict(state, table) {
    const totals = new Float64Array(totalsOf(state, table));
    return joinArrays(state.risks[0].map((_, time) => totals.map((total) => state.risks[total][time])));
  },

  toGraph({ items, positions, risks }, { columns, zeros }) {
    const total = items.reduce(
      (before, item, at) => add(before, pointsGraph(item, columns[positions[at]])),
      zeros,
    );
    const lookUp = constant(risks.flat(), [risks.length, risks[0].length]);
    return gather(lookUp, reshape(cast(total, "int64"), [ANY]));
  },
});
