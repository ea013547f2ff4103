import type { Risks } from "@islet/runtime";
import { joinRisks, loadModel, type Prediction } from "@islet/runtime";
import type { PatientOptions } from "@islet/tables";
import { csvLines, distinctHeader } from "../csv.ts";
import { checkOutputs, writeText } from "../output.ts";
import type { OutputFlags } from "../shared-options.ts";

type PredictFlags = PatientOptions & OutputFlags & { readonly out?: string };

/** The model's risks are single precision: more digits would be noise. */
function rounded(risk: number): number {
  return Number(risk.toPrecision(7));
}

/** Without --keep, so many risks wait to see whether an empty row among them calls for a `row` column. */
const MOST_WAITING = 500_000;

function skipsRows(rows: readonly number[]): boolean {
  return rows[rows.length - 1] - rows[0] >= rows.length;
}

/** Each horizon's risks and any intervals, or those of a binary outcome. */
function columnsOf(part: Prediction): number[][] {
  return (part.horizons ?? [part]).flatMap(({ risks, low, high }) =>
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
      csvLines(part.kept.map((cells, row) => [...cells, ...columns.map((risks) => rounded(risks[row]))]));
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
          `${numbered ? `${rows[at]},` : "\n".repeat(rows[at] - (rows[at - 1] ?? next - 1) - 1)}${columns.map((risks) => rounded(risks[at])).join()}`,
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

async function* asJson(
  parts: AsyncIterable<Prediction>,
  keep: readonly string[],
  isChosen: boolean,
): AsyncGenerator<string> {
  const kept: unknown[] = [];
  const rows: number[] = [];
  const others: Risks[] = [];
  let last: Prediction | undefined;
  for await (const part of parts) {
    yield `${last ? "," : '{"risks":['}${part.risks.map(rounded).join(",")}`;
    if (keep.length > 0)
      for (const cells of part.kept) kept.push(Object.fromEntries(keep.map((name, at) => [name, cells[at]])));
    for (const row of part.rows) rows.push(row);
    others.push({ risks: [], low: part.low, high: part.high, horizons: part.horizons });
    last = part;
  }
  const rest = {
    ...joinRisks(others, rounded),
    risks: undefined,
    kept: keep.length > 0 ? kept : undefined,
    rows: isChosen || skipsRows(rows) ? rows : undefined,
    unfamiliar: last?.unfamiliar,
    notices: last?.notices,
  };
  yield `],${JSON.stringify(rest).slice(1)}\n`;
}

export async function runPredict(modelPath: string, data: string, flags: PredictFlags): Promise<void> {
  const { out, force, json, ...options } = flags;
  checkOutputs([out], force, [
    modelPath,
    data,
    ...(typeof options.visits === "string" ? [options.visits] : []),
  ]);
  const model = await loadModel(modelPath);
  const { visits } = model.metadata.schema;
  // Risks are then for patients, and not for rows.
  if (visits && options.visits === undefined) options.keep ??= [visits.key];
  let notices: readonly string[] = [];
  async function* parts(): AsyncGenerator<Prediction> {
    for await (const part of model.stream(data, options)) {
      notices = part.notices;
      yield part;
    }
  }
  const { keep = [] } = options;
  const { horizons, bootstrap } = model.metadata;
  const names = (horizons?.map(({ name }) => `risk_${name}`) ?? ["risk"]).flatMap((name) =>
    bootstrap ? [name, `${name}_low`, `${name}_high`] : name,
  );
  await writeText(
    out,
    json
      ? asJson(parts(), keep, options.where !== undefined)
      : keep.length > 0
        ? withKept(parts(), names, keep)
        : bare(parts(), names, options.where !== undefined),
  );
  for (const notice of notices) console.error(`Note: ${notice}`);
}
