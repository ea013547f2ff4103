import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const BIN = fileURLToPath(new URL("../bin/islet.js", import.meta.url));

/** A folder for one test file, and the command run in it. Arguments are split at spaces. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "islet-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  return {
    folder,
    path,
    read: (name) => readFileSync(path(name), "utf8"),
    write: (name, content) => writeFileSync(path(name), content),
    /** The same without waiting. The output gathers as it comes. */
    start(line, env = {}) {
      const child = spawn(process.execPath, [BIN, ...line.split(" ")], {
        cwd: folder,
        env: { ...process.env, ...env },
      });
      const run = { child, stdout: "", stderr: "", closed: once(child, "close") };
      for (const stream of ["stdout", "stderr"]) {
        child[stream].on("data", (text) => {
          run[stream] += text;
        });
      }
      return run;
    },
    islet: (line, { input, env, args = [] } = {}) =>
      spawnSync(process.execPath, [BIN, ...line.split(" "), ...args], {
        cwd: folder,
        encoding: "utf8",
        input,
        env: { ...process.env, ...env },
      }),
  };
}
