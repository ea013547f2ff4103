import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Executor } from "@islet/core/executor";

export async function filesIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).sort().map((name) => join(folder, name));
}

export async function connectQueue(url: string, onNotice: (notice: string) => void): Promise<Executor> {
  return (await import("@islet/queue")).connectQueue(url, { onNotice });
}
