// Risks as CSV, a few rows at a time.

import type { ModelMetadata } from "@islet/core";
import { layoutOf } from "@islet/core/outcomes";
import { csvLines, distinctHeader } from "@islet/tables/csv";
import type { Prediction } from "./load-model.ts";
import { outputsOf } from "./outcomes/by-output.ts";
import { type Horizons, predictedBy } from "./outcomes/horizons.ts";
import type { RiskColumn } from "./risks.ts";

/** The model's risks are single precision: more digits would be noise. */
export function roundedRisk(risk: number): number {
  return Number(risk.toPrecision(7));
}

/** Without `keep`, so many risks wait to see whether an empty row among them calls for a `row` column. */
const MOST_WAITING = 500_000;

/** Each output's risks, and any intervals. */
function columnsOf(part: Prediction): number[][] {
  return (part.levels ?? outputsOf<RiskColumn>(part)).flatMap(({ risks, low, high }) =>
    low && high ? [risks, low, high] : [risks],
  );
}

async function* withKept(
  parts: AsyncIterable<Prediction>,
  names: readonly string[],
  keep: readonly string[],
): AsyncGenerator<string> {
  // The header waits for the first rows, so that a refused file prints nothing.
  let header = csvLines([[...distinctHeader(keep, names), ...names]]);
  for await (const part of parts) {
    const columns = columnsOf(part);
    yield header +
      csvLines(part.kept.map((cells, row) => [...cells, ...columns.map((risks) => roundedRisk(risks[row]))]));
    header = "";
  }
}

/** Bare risks are matched to patients by position, so a skipped row must never shift them. */
async function* bare(
  parts: AsyncIterable<Prediction>,
  names: readonly string[],
  isChosen: boolean,
): AsyncGenerator<string> {
  let waiting: { columns: number[][]; rows: number[] }[] = [];
  let [first, next, count] = [0, 0, 0];
  let numbered: boolean | undefined;
  function* flush(): Generator<string> {
    if (numbered === undefined) {
      numbered = isChosen || (waiting.at(-1)?.rows.at(-1) ?? first) - first >= count;
      yield csvLines([numbered ? ["row", ...names] : names]);
    }
    for (const { columns, rows } of waiting) {
      // Once it is too late for a column, an empty line holds the skipped row's place.
      const lines = rows.map(
        (_, at) =>
          `${numbered ? `${rows[at]},` : "\n".repeat(rows[at] - (rows[at - 1] ?? next - 1) - 1)}${columns.map((risks) => roundedRisk(risks[at])).join()}`,
      );
      next = rows[rows.length - 1] + 1;
      yield `${lines.join("\n")}\n`;
    }
    waiting = [];
  }
  for await (const part of parts) {
    const { rows } = part;
    if (count === 0) [first, next] = [rows[0], rows[0]];
    waiting.push({ columns: columnsOf(part), rows });
    count += rows.length;
    if (count > MOST_WAITING) yield* flush();
  }
  yield* flush();
}

/** `isChosen` says that `where` left some rows out, so that the others need their numbers. */
export function risksCsv(
  parts: AsyncIterable<Prediction>,
  metadata: ModelMetadata,
  keep: readonly string[],
  isChosen: boolean,
  horizon?: Horizons,
): AsyncGenerator<string> {
  const predicted = predictedBy(metadata, horizon);
  const names = layoutOf(predicted).outputs.flatMap(({ name }) =>
    predicted.bootstrap ? [name, `${name}_low`, `${name}_high`] : name,
  );
  return keep.length > 0 ? withKept(parts, names, keep) : bare(parts, names, isChosen);
}
