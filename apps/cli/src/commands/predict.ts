import { availableParallelism } from "node:os";
import type { PredictOptions, Risks } from "@islet/runtime";
import { joinRisks, loadModel, type Prediction, risksCsv, roundedRisk } from "@islet/runtime";
import { spelledAsFlags } from "../messages.ts";
import { checkOutputs, type OutputFlags, writeText } from "../output.ts";

type PredictFlags = PredictOptions & OutputFlags & { readonly out?: string };

function skipsRows(rows: readonly number[]): boolean {
  return rows[rows.length - 1] - rows[0] >= rows.length;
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
    yield `${last ? "," : '{"risks":['}${part.risks.map(roundedRisk).join(",")}`;
    if (keep.length > 0)
      for (const cells of part.kept) kept.push(Object.fromEntries(keep.map((name, at) => [name, cells[at]])));
    for (const row of part.rows) rows.push(row);
    const { low, high, horizons, levels } = part;
    others.push({ risks: [], low, high, horizons, levels });
    last = part;
  }
  const rest = {
    ...joinRisks(others, roundedRisk),
    risks: undefined,
    kept: keep.length > 0 ? kept : undefined,
    rows: isChosen || skipsRows(rows) ? rows : undefined,
    unfamiliar: last?.unfamiliar,
    notices: last?.notices.map(spelledAsFlags),
  };
  yield `],${JSON.stringify(rest).slice(1)}\n`;
}

export async function runPredict(modelPath: string, data: string, flags: PredictFlags): Promise<void> {
  const { out, force, json, ...options } = flags;
  checkOutputs([out], force, [modelPath, data, options.visits]);
  const model = await loadModel(modelPath);
  const { visits } = model.metadata.schema;
  // Risks are then for patients, and not for rows.
  if (visits && options.visits === undefined) options.keep ??= [visits.key];
  let notices: readonly string[] = [];
  async function* parts(): AsyncGenerator<Prediction> {
    for await (const part of model.stream(data, { jobs: availableParallelism(), ...options })) {
      notices = part.notices;
      yield part;
    }
  }
  const { keep = [] } = options;
  const isChosen = options.where !== undefined;
  await writeText(
    out,
    json
      ? asJson(parts(), keep, isChosen)
      : risksCsv(parts(), model.metadata, keep, isChosen, options.horizon),
  );
  for (const notice of notices) console.error(`Note: ${spelledAsFlags(notice)}`);
}
