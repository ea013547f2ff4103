import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { readModelMetadata } from "@islet/core/model-file";
import { train } from "@islet/recipes";
import { ISLET, runProgram } from "../commands.ts";
import type { Reported, Suite, Work } from "../contest.ts";
import { inRepository, scratchFile, settings } from "../settings.ts";
import { sourceOf } from "../tables.ts";

const SERVICE = inRepository("apps/bench/peers/service.py");
const PORT = "8137";
const ADDRESS = `http://127.0.0.1:${PORT}`;

interface Load extends Reported {
  /** Megabytes of resident memory, from the end of the warm-up to the end of the test. */
  readonly growth: number;
}

async function underLoad(program: string, args: readonly string[]): Promise<Load> {
  const server = spawn(program, args, { stdio: ["ignore", "ignore", "inherit"] });
  const exited = once(server, "exit");
  const resident = async (): Promise<number> =>
    Number((await runProgram("ps", ["-o", "rss=", "-p", `${server.pid}`])).stdout) / 1024;
  const wrk = (duration: string): Promise<{ stdout: string }> =>
    runProgram("wrk", ["-t1", "-c64", "-d", duration, "-s", scratchFile("post.lua"), `${ADDRESS}/predict`]);
  try {
    while (server.exitCode === null && !(await fetch(`${ADDRESS}/health`).catch(() => undefined)))
      await sleep(100);
    await wrk("5s");
    const before = await resident();
    const { stdout } = await wrk("10s");
    if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(stdout);
    const after = await resident();
    return {
      seconds: 1 / Number(/Requests\/sec: +(\S+)/.exec(stdout)?.[1]),
      megabytes: Math.max(before, after),
      growth: Math.round(after - before),
    };
  } finally {
    server.kill();
    await exited;
  }
}

function serving(program: string, ...args: string[]): Work<Load> {
  return { work: () => underLoad(program, args), score: ({ growth }) => growth, reported: (load) => load };
}

async function writeModel(model: string): Promise<string> {
  const { path, options } = sourceOf("medium");
  const { onnx } = await train(path, { ...options, model, evaluate: false, jobs: 1 });
  const { fields } = readModelMetadata(onnx, model).schema;
  const row = Object.fromEntries(
    fields.map((field) => [field.name, field.type === "number" ? field.mean : null]),
  );
  writeFileSync(
    scratchFile("post.lua"),
    `wrk.method = "POST"\nwrk.headers["content-type"] = "application/json"\nwrk.body = [[${JSON.stringify({ rows: [row] })}]]`,
  );
  writeFileSync(scratchFile("served.onnx"), onnx);
  return scratchFile("served.onnx");
}

export const suite: Suite = {
  title: "Service",
  method:
    "Single-row requests from 64 connections on loopback, by `wrk`, for 10 seconds after 5 of warming up. Any error fails the run. " +
    "FastAPI runs the same file in ONNX Runtime, in one uvicorn process with uvloop and httptools. Quality is the growth of resident memory, in MB.",
  // The load comes from the other core.
  allCores: true,
  contests: ["auto", "logistic"].map((model) => ({
    task: `POST /predict, ${model}`,
    table: "medium",
    once: true,
    prepare: async () => serving(process.execPath, ISLET, "serve", await writeModel(model), "--port", PORT),
    rivals: [
      { name: "FastAPI", prepare: () => serving(settings.python, SERVICE, scratchFile("served.onnx"), PORT) },
    ],
  })),
};
