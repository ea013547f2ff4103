import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { loadModel, train } from "@islet/recipes";
import type { Suite } from "../contest.ts";
import { pathOf, TABLES } from "../tables.ts";

const run = promisify(execFile);
const PORT = "8137";
const ADDRESS = `http://127.0.0.1:${PORT}`;
const ISLET = fileURLToPath(new URL("../../../cli/bin/islet.js", import.meta.url));
const PEER = fileURLToPath(new URL("../../peers/service.py", import.meta.url));

interface Load {
  /** For one request. */
  readonly seconds: number;
  /** Megabytes of resident memory, from the end of the warm-up to the end of the test. */
  readonly growth: number;
}

async function underLoad(command: string, args: readonly string[], script: string): Promise<Load> {
  const server = spawn(command, args, { stdio: ["ignore", "ignore", "inherit"] });
  const exited = once(server, "exit");
  const megabytes = async (): Promise<number> =>
    Number((await run("ps", ["-o", "rss=", "-p", `${server.pid}`])).stdout) / 1024;
  const wrk = (duration: string): Promise<{ stdout: string }> =>
    run("wrk", ["-t1", "-c64", "-d", duration, "-s", script, `${ADDRESS}/predict`]);
  try {
    while (server.exitCode === null && !(await fetch(`${ADDRESS}/health`).catch(() => undefined)))
      await sleep(100);
    await wrk("10s");
    const before = await megabytes();
    const { stdout } = await wrk("30s");
    if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(stdout);
    return {
      seconds: 1 / Number(/Requests\/sec: +(\S+)/.exec(stdout)?.[1]),
      growth: Math.round((await megabytes()) - before),
    };
  } finally {
    server.kill();
    await exited;
  }
}

export const service: Suite = {
  title: "Service",
  method:
    "Single-row requests from 64 connections on loopback, by `wrk`, for 30 seconds after 10 of warming up. Any error fails the run. " +
    "FastAPI runs the same file in ONNX Runtime, in one uvicorn process with uvloop and httptools. Quality is the growth of resident memory, in MB.",
  async *contests({ python }) {
    const folder = mkdtempSync(join(tmpdir(), "islet-bench-"));
    const [file, script] = [join(folder, "model.onnx"), join(folder, "post.lua")];
    for (const model of ["auto", "logistic"]) {
      const { onnx } = await train(pathOf("framingham.csv"), {
        ...TABLES["framingham.csv"],
        model,
        evaluate: false,
      });
      const { metadata, close } = await loadModel(onnx);
      await close();
      const row = Object.fromEntries(
        metadata.schema.fields.map((field) => [field.name, field.type === "number" ? field.mean : null]),
      );
      writeFileSync(file, onnx);
      writeFileSync(
        script,
        `wrk.method = "POST"\nwrk.headers["content-type"] = "application/json"\nwrk.body = [[${JSON.stringify({ rows: [row] })}]]`,
      );
      yield {
        task: `POST /predict, ${model}`,
        table: "framingham",
        clock: "own",
        work: () => underLoad(process.execPath, [ISLET, "serve", file, "--port", PORT], script),
        score: (load) => (load as Load).growth,
        rivals: [{ name: "FastAPI", work: () => underLoad(python, [PEER, file, PORT], script) }],
      };
    }
    rmSync(folder, { recursive: true });
  },
};
