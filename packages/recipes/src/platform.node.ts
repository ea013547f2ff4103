import { createHash } from "node:crypto";
import { createReadStream, realpathSync } from "node:fs";
import { stat } from "node:fs/promises";
import { dirname, isAbsolute, join, relative } from "node:path";
import type { Executor } from "@islet/core/executor";

export async function connectQueue(url: string, onNotice: (notice: string) => void): Promise<Executor> {
  return (await import("@islet/queue")).connectQueue(url, { onNotice });
}

export function pathBeside(file: string, path: string): string {
  return isAbsolute(path) ? path : relative(".", join(realpathSync(dirname(file)), path));
}

/** Its SHA-256, unless it is no ordinary file. */
export async function checksumOfFile(path: string): Promise<string | undefined> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return undefined;
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}
