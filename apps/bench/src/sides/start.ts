import { type ChildProcess, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { joinArrays } from "@islet/numeric";
import { Matrix, type PeerInputs } from "../contest.ts";
import { inRepository, PEER_ENVIRONMENT, scratchFile, settings } from "../settings.ts";
import { type Ask, askerOf, openSide, SIDE_STDIO, type Side } from "./side.ts";

export function startNodeSide(place: { suite: string; contest: number; rival?: number }): Promise<Side> {
  const script = fileURLToPath(new URL("./node.js", import.meta.url));
  const child = spawn(process.execPath, ["--expose-gc", script, ...process.argv.slice(2)], {
    stdio: [...SIDE_STDIO],
    env: { ...process.env, ...PEER_ENVIRONMENT },
  });
  return openSide(askerOf(child), place);
}

/** One for each library, which imports it once and then forks for each contest. */
const pythons = new Map<string, { child: ChildProcess; ask: Ask }>();

function asFile([key, value]: [string, unknown]): [string, unknown] {
  if (!(value instanceof Matrix)) return [key, value];
  const matrixFile = scratchFile(key);
  writeFileSync(matrixFile, joinArrays(value.columns.map((values) => new Float32Array(values))));
  return [key, { matrixFile, rows: value.columns[0].length }];
}

export function startPythonSide(library: string, peer: string, inputs: PeerInputs): Promise<Side> {
  let python = pythons.get(library);
  if (!python) {
    const program = library === "AutoGluon" ? settings.autogluonPython : settings.python;
    const child = spawn(program, [inRepository("apps/bench/peers/side.py")], {
      stdio: [...SIDE_STDIO],
      env: { ...process.env, ...PEER_ENVIRONMENT },
    });
    child.on("error", () =>
      console.error(`There is no ${program}. docs/benchmarks.md says how to install the peers.`),
    );
    python = { child, ask: askerOf(child) };
    pythons.set(library, python);
  }
  return openSide(python.ask, { peer, inputs: Object.fromEntries(Object.entries(inputs).map(asFile)) });
}

export function stopPythons(): void {
  for (const { child } of pythons.values()) child.stdin?.end();
  pythons.clear();
}
