import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { cached, joinArrays } from "@islet/numeric";
import { Matrix, type PeerInputs, type Place } from "../contest.ts";
import { inRepository, scratchFile, settings } from "../settings.ts";
import { openSide, type Program, type Side, startProgram } from "./side.ts";

export function startNodeSide(place: Place): Promise<Side> {
  const script = fileURLToPath(new URL("./node.js", import.meta.url));
  return openSide(startProgram(process.execPath, ["--expose-gc", script, ...process.argv.slice(2)]), place);
}

/** One for each library, which imports it once and then forks for each contest. */
const pythons = new Map<string, Program>();

function asFile([key, value]: [string, unknown]): [string, unknown] {
  if (!(value instanceof Matrix)) return [key, value];
  const matrixFile = scratchFile(key);
  writeFileSync(matrixFile, joinArrays(value.columns.map((values) => new Float32Array(values))));
  return [key, { matrixFile, rows: value.columns[0].length }];
}

export function startPythonSide(library: string, peer: string, inputs: PeerInputs): Promise<Side> {
  const path = library === "AutoGluon" ? settings.autogluonPython : settings.python;
  const python = cached(pythons, library, () =>
    startProgram(path, [inRepository("apps/bench/peers/side.py")]),
  );
  return openSide(python, { peer, inputs: Object.fromEntries(Object.entries(inputs).map(asFile)) });
}

export function stopPythons(): void {
  for (const python of pythons.values()) python.end();
  pythons.clear();
}
