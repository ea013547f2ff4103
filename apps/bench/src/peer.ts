import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { joinArrays } from "@islet/core";

export interface Timing {
  readonly seconds: number;
  readonly quality: number;
}

/** Columns to hand to a peer, which gets them as one [rows, columns] array. */
export class Matrix {
  readonly columns: readonly ArrayLike<number>[];
  constructor(columns: readonly ArrayLike<number>[]) {
    this.columns = columns;
  }
}

export type PeerInputs = Readonly<Record<string, unknown>>;

export interface Peers {
  readonly python: string;
  /** `peer` is a module of peers/ and a function in it, such as "preparation.mice". */
  time(peer: string, inputs: PeerInputs): Promise<Timing>;
  close(): void;
}

/** One Python process for the whole run, so that no peer pays for its imports. */
export function startPeers(python: string): Peers {
  const folder = mkdtempSync(join(tmpdir(), "islet-bench-"));
  const child = spawn(python, [fileURLToPath(new URL("../peers/serve.py", import.meta.url))], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();

  function asFile(key: string, value: unknown): unknown {
    if (!(value instanceof Matrix)) return value;
    const matrixFile = join(folder, key);
    writeFileSync(matrixFile, joinArrays(value.columns.map((values) => Float32Array.from(values))));
    return { matrixFile, rows: value.columns[0].length };
  }

  return {
    python,
    async time(peer, inputs) {
      child.stdin.write(`${JSON.stringify({ peer, inputs }, asFile)}\n`);
      const { done, value } = await answers.next();
      if (done) throw new Error(`The peer ${peer} failed`);
      return JSON.parse(value);
    },
    close() {
      child.stdin.end();
      rmSync(folder, { recursive: true });
    },
  };
}
