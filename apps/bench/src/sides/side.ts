import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { PEER_ENVIRONMENT } from "../settings.ts";

export interface Result {
  readonly seconds: number;
  readonly megabytes: number;
  readonly quality: number;
}

export interface Side {
  /** Does the work once, and returns its seconds. */
  run(): Promise<number>;
  /** Scores the last run, and ends the side's process. */
  finish(): Promise<Omit<Result, "seconds">>;
}

/** It is sent a line of JSON on standard input, and gives one back on descriptor 3, where no library prints. */
export interface Program {
  ask<Answer>(request: unknown): Promise<Answer>;
  end(): void;
}

export function startProgram(path: string, args: readonly string[]): Program {
  const child = spawn(path, args, {
    stdio: ["pipe", "ignore", "inherit", "pipe"],
    env: { ...process.env, ...PEER_ENVIRONMENT },
  });
  child.on("error", () =>
    console.error(`There is no ${path}. docs/benchmarks.md says how to install the peers.`),
  );
  const answers = createInterface(child.stdio[3] as Readable)[Symbol.asyncIterator]();
  return {
    async ask(request) {
      child.stdin?.write(`${JSON.stringify(request)}\n`);
      const { done, value } = await answers.next();
      if (done) throw new Error("A side of the contest failed");
      return JSON.parse(value);
    },
    end: () => child.stdin?.end(),
  };
}

/** The same measurement serves Node and Python. It needs Linux. */
export async function openSide({ ask }: Program, opening: unknown): Promise<Side> {
  const { pid } = await ask<{ pid: number }>(opening);
  // Forgets the peak of the preparation.
  writeFileSync(`/proc/${pid}/clear_refs`, "5");
  let peak: number | undefined;
  return {
    async run() {
      const { seconds, megabytes } = await ask<{ seconds: number; megabytes?: number }>("run");
      // Of the first run alone, since later ones add the garbage of those before.
      peak ??=
        megabytes ?? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
      return seconds;
    },
    finish: async () => ({ megabytes: peak as number, quality: await ask<number>("score") }),
  };
}
