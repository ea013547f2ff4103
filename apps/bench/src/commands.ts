import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Work } from "./contest.ts";
import { inRepository, scratchFile, settings } from "./settings.ts";

export const ISLET = inRepository("apps/cli/bin/islet.js");
export const runProgram = promisify(execFile);

/** A whole program, under GNU time for the peak memory of its largest process. `score` reads its standard output. */
export function command(
  line: readonly string[],
  score: (stdout: string) => number,
): Work<{ stdout: string; stderr: string }> {
  return {
    work: () => runProgram("time", ["-f", "%M", ...line], { maxBuffer: Infinity }),
    score: ({ stdout }) => score(stdout),
    reported: ({ stderr }) => ({ megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024 }),
  };
}

export function islet(args: readonly string[], score: (stdout: string) => number): Work {
  return command([process.execPath, ISLET, ...args], score);
}

/** The AUC in what `evaluate` or `validate` prints with --json. */
export const areaIn = (stdout: string): number => JSON.parse(stdout).models[0].metrics.auc.value;

export const lineCount = (stdout: string): number => stdout.trim().split("\n").length;

interface Source {
  readonly path: string;
  readonly options: { readonly target: string; readonly positive?: unknown };
}

/** A command's job as a Python script. */
export function script(verb: string, model: string, { path, options }: Source): Work {
  const program = [settings.python, inRepository("apps/bench/peers/command.py"), verb, model];
  const table = [path, options.target, String(options.positive ?? 1)];
  return command(
    [...program, ...table, scratchFile("model.pickle")],
    verb === "predict" ? lineCount : Number,
  );
}

export function tableArguments({ path, options }: Source): string[] {
  const positive = options.positive === undefined ? [] : ["--positive", String(options.positive)];
  return [path, "--target", options.target, ...positive];
}
