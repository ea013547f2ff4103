import { loadModel, type Prediction } from "@islet/runtime";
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

async function* withKept(parts: AsyncIterable<Prediction>, keep: readonly string[]): AsyncGenerator<string> {
  // The header waits for the first rows, so that a refused file prints nothing.
  let header = csvLines([[...distinctHeader(keep, ["risk"]), "risk"]]);
  for await (const { risks, kept } of parts) {
    yield header + csvLines(kept.map((cells, row) => [...cells, rounded(risks[row])]));
    header = "";
  }
}

/** Bare risks are matched to patients by position, so a skipped row must never shift them. */
async function* bare(parts: AsyncIterable<Prediction>): AsyncGenerator<string> {
  let waiting: Pick<Prediction, "risks" | "rows">[] = [];
  let [first, next, count] = [0, 0, 0];
  let numbered: boolean | undefined;
  function* flush(): Generator<string> {
    if (numbered === undefined) {
      numbered = (waiting.at(-1)?.rows.at(-1) ?? first) - first >= count;
      yield numbered ? "row,risk\n" : "risk\n";
    }
    for (const { risks, rows } of waiting) {
      // Once it is too late for a column, an empty line holds the skipped row's place.
      const lines = risks.map(
        (risk, at) =>
          `${numbered ? `${rows[at]},` : "\n".repeat(rows[at] - (rows[at - 1] ?? next - 1) - 1)}${rounded(risk)}`,
      );
      next = rows[rows.length - 1] + 1;
      yield `${lines.join("\n")}\n`;
    }
    waiting = [];
  }
  for await (const { risks, rows } of parts) {
    if (count === 0) [first, next] = [rows[0], rows[0]];
    waiting.push({ risks, rows });
    count += risks.length;
    if (count > MOST_WAITING) yield* flush();
  }
  yield* flush();
}

function asCsv(parts: AsyncIterable<Prediction>, keep: readonly string[]): AsyncGenerator<string> {
  return keep.length > 0 ? withKept(parts, keep) : bare(parts);
}

async function* asJson(parts: AsyncIterable<Prediction>, keep: readonly string[]): AsyncGenerator<string> {
  const kept: unknown[] = [];
  const rows: number[] = [];
  let last: Prediction | undefined;
  for await (const part of parts) {
    yield `${last ? "," : '{"risks":['}${part.risks.map(rounded).join(",")}`;
    if (keep.length > 0)
      for (const cells of part.kept) kept.push(Object.fromEntries(keep.map((name, at) => [name, cells[at]])));
    for (const row of part.rows) rows.push(row);
    last = part;
  }
  const rest = {
    kept: keep.length > 0 ? kept : undefined,
    rows: skipsRows(rows) ? rows : undefined,
    unfamiliar: last?.unfamiliar,
    notices: last?.notices,
  };
  yield `],${JSON.stringify(rest).slice(1)}\n`;
}

export async function runPredict(modelPath: string, data: string, flags: PredictFlags): Promise<void> {
  const { out, force, json, ...options } = flags;
  checkOutputs([out], force, [modelPath, data]);
  const model = await loadModel(modelPath);
  let notices: readonly string[] = [];
  async function* parts(): AsyncGenerator<Prediction> {
    for await (const part of model.stream(data, options)) {
      notices = part.notices;
      yield part;
    }
  }
  await writeText(out, (json ? asJson : asCsv)(parts(), options.keep ?? []));
  for (const notice of notices) console.error(`Note: ${notice}`);
}
