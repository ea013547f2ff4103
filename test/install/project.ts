// Empty projects outside the checkout, and npm as a user runs it there.
import { exec, execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll } from "vitest";

/** Without what npm and pnpm tell their own scripts, or what would let Node look in this checkout. */
export const USER_ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(lifecycle|package|command|execpath|config_(local_prefix|user_agent))|INIT_CWD$|NODE_PATH$|NODE_ENV$)/.test(
        name,
      ),
  ),
);

export const NODES = [process.execPath, process.env.ISLET_OTHER_NODE].filter(Boolean);

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "islet-install-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function emptyProject(folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  return folder;
}

const withOutput = (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`));

/** Through the system's shell, which is how Windows finds npm. */
export const shell = (line, cwd) =>
  promisify(exec)(line, { cwd, env: USER_ENVIRONMENT, maxBuffer: Infinity }).catch(withOutput);
export const run = (program, args, cwd) =>
  promisify(execFile)(program, args, { cwd, env: USER_ENVIRONMENT, maxBuffer: Infinity }).catch(withOutput);
