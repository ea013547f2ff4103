import { evenRuns } from "@islet/numeric";
import { batched } from "./batcher.ts";
import type { Architecture, Weights } from "./network.ts";
import { packRows, spansOf, stackMembers, unpackRows } from "./packing.ts";
import { forwardProgram } from "./programs.ts";

export interface ForwardRequest {
  readonly weights: Weights;
  readonly columns: readonly Float32Array[];
}

/** Each network's logits for its own rows. */
export async function forwardAll(
  architecture: Architecture,
  requests: readonly ForwardRequest[],
): Promise<Float32Array[]> {
  const program = await forwardProgram(architecture);
  const logits: Float32Array[] = [];
  for (const members of evenRuns(requests, Math.ceil(requests.length / program.members))) {
    const state = stackMembers(
      members.map(({ weights }) => program.parameters.map(({ name }) => weights[name])),
    );
    const rows = members.map(({ columns }) => columns);
    const targets = rows.map(([first]) => new Float32Array(first.length));
    for (const span of spansOf(Math.max(...targets.map(({ length }) => length)), program.block)) {
      const run = { steps: span.steps, members: members.length, state, sliced: [packRows(rows, span)] };
      unpackRows((await program.run(run)).emitted[0], targets, span);
    }
    logits.push(...targets);
  }
  return logits;
}

export function forward(architecture: Architecture, request: ForwardRequest): Promise<Float32Array> {
  return batched(architecture.key, request, (requests) => forwardAll(architecture, requests));
}
