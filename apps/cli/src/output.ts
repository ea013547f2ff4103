// Files are written whole or not at all, and replace others only with --force.
import { once } from "node:events";
import { accessSync, constants, existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, printable } from "@islet/core/errors";
import { onExit } from "signal-exit";

export type Content = string | Uint8Array | Iterable<string> | AsyncIterable<string>;

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

function sameFile(a: string, b: string): boolean {
  if (resolve(a) === resolve(b)) return true;
  if (!existsSync(a) || !existsSync(b)) return false;
  const [one, other] = [a, b].map((path) => statSync(path, { bigint: true }));
  return one.ino === other.ino && one.dev === other.dev;
}

/** Refuses, before any work is done, a path that could not be written afterwards. */
export function checkOutputs(
  outputs: readonly (string | undefined)[],
  force = false,
  inputs: readonly string[] = [],
): void {
  const paths = outputs.filter((path) => path !== undefined);
  for (const [at, path] of paths.entries()) {
    const refuse = (reason: string): never => {
      throw new InputError(`${printable(path)} ${reason}.`);
    };
    if ([...inputs, ...paths.slice(0, at)].some((other) => sameFile(path, other))) {
      refuse("is also another file of this command. Choose another path");
    }
    const existing = nearestExisting(resolve(path));
    if (existing === resolve(path)) {
      if (!statSync(path).isFile()) refuse("is not a plain file. Choose another path");
      if (!force) refuse("already exists. Add --force to replace it, or choose another path");
    } else if (!statSync(existing).isDirectory())
      refuse(`cannot be made, since ${printable(existing)} is a file`);
    try {
      accessSync(nearestExisting(dirname(resolve(path))), constants.W_OK);
    } catch {
      refuse("is in a folder that you may not write to. Choose another path");
    }
  }
}

/** Writes every file under a temporary name, and gives them their own only when all are complete. */
export async function writeFiles(files: ReadonlyMap<string, Content>): Promise<void> {
  const draftOf = (path: string): string => join(dirname(path), `.${basename(path)}.${process.pid}.part`);
  const discard = (): void => {
    for (const path of files.keys()) rmSync(draftOf(path), { force: true });
  };
  const stopWatching = onExit(discard);
  try {
    for (const [path, content] of files) {
      mkdirSync(dirname(path), { recursive: true });
      await writeFile(draftOf(path), content);
    }
    for (const path of files.keys()) renameSync(draftOf(path), path);
  } finally {
    discard();
    stopWatching();
  }
}

/** To a file if there is a path, and otherwise to standard output. */
export async function writeText(
  path: string | undefined,
  texts: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  if (path !== undefined) return writeFiles(new Map([[path, texts]]));
  for await (const text of texts) if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
