import { loadModel, type PatientOptions, type Prediction } from "@islet/recipes";
import { csvLines, distinctHeader } from "../csv.ts";
import { checkOutputs, writeText } from "../output.ts";
import type { OutputFlags } from "../shared-options.ts";

type PredictFlags = PatientOptions & OutputFlags & { readonly out?: string };

/** The model's risks are single precision: more digits would be noise. */
function rounded(risk: number): number {
  return Number(risk.toPrecision(7));
}

async function* asCsv(parts: AsyncIterable<Prediction>, keep: readonly string[]): AsyncGenerator<string> {
  // The header waits for the first rows, so that a refused file prints nothing.
  let header = csvLines([[...distinctHeader(keep, ["risk"]), "risk"]]);
  for await (const { risks, kept } of parts) {
    const lines =
      keep.length === 0
        ? `${risks.map(rounded).join("\n")}\n`
        : csvLines(kept.map((cells, row) => [...cells, rounded(risks[row])]));
    yield header + lines;
    header = "";
  }
}

async function* asJson(parts: AsyncIterable<Prediction>, keep: readonly string[]): AsyncGenerator<string> {
  const kept: unknown[] = [];
  let last: Prediction | undefined;
  for await (const part of parts) {
    yield `${last ? "," : '{"risks":['}${part.risks.map(rounded).join(",")}`;
    if (keep.length > 0)
      for (const cells of part.kept) kept.push(Object.fromEntries(keep.map((name, at) => [name, cells[at]])));
    last = part;
  }
  const rest = {
    kept: keep.length > 0 ? kept : undefined,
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
