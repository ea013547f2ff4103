import type { ChildProcess } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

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

/** Sends a line of JSON to standard input, and gets one back on descriptor 3, where no library prints. */
export type Ask = <Answer>(request: unknown) => Promise<Answer>;

export const SIDE_STDIO = ["pipe", "ignore", "inherit", "pipe"] as const;

export function askerOf(child: ChildProcess): Ask {
  const answers = createInterface(child.stdio[3] as Readable)[Symbol.asyncIterator]();
  return async (request) => {
    child.stdin?.write(`${JSON.stringify(request)}\n`);
    const { done, value } = await answers.next();
    if (done) throw new Error("A side of the contest failed");
    return JSON.parse(value);
  };
}

/** The same measurement serves Node and Python. It needs Linux. */
export async function openSide(ask: Ask, opening: unknown): Promise<Side> {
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
