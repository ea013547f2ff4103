// Files are written whole or not at all, and replace others only with --force.
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { InputError, printable } from "@islet/core/errors";
import { onExit } from "signal-exit";
import { writeFault } from "./write-fault.ts";

export type Content = string | Uint8Array | Iterable<string> | AsyncIterable<string>;

/** On a drive that is not there, its root. */
function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/** Where a path's bytes go: through any links, even to a file that is not there yet. */
function destinationOf(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ELOOP")
      throw new InputError(`${printable(path)} is a link to itself. Choose another path.`);
    const isLink = code === "ENOENT" && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? destinationOf(resolve(realpathSync(dirname(path)), readlinkSync(path))) : resolve(path);
  }
}

/** The folder that a file will be in, through any links. */
export function realFolderOf(path: string): string {
  const existing = nearestExisting(dirname(resolve(path)));
  return join(realpathSync(existing), relative(existing, dirname(resolve(path))));
}

function sameFile(a: string, b: string): boolean {
  if (destinationOf(a) === destinationOf(b)) return true;
  if (!existsSync(a) || !existsSync(b)) return false;
  const [one, other] = [a, b].map((path) => statSync(path, { bigint: true }));
  return one.ino === other.ino && one.dev === other.dev;
}

/** Refuses, before any work is done, a path that could not be written afterwards. */
export function checkOutputs(
  outputs: readonly (string | undefined)[],
  force = false,
  inputs: readonly unknown[] = [],
): void {
  const paths = outputs.filter((path) => path !== undefined);
  for (const [at, path] of paths.entries()) {
    const refuse = (reason: string): never => {
      throw new InputError(`${printable(path)} ${reason}.`);
    };
    if (
      [...inputs, ...paths.slice(0, at)].some((other) => typeof other === "string" && sameFile(path, other))
    ) {
      refuse("is also another file of this command. Choose another path");
    }
    const destination = destinationOf(path);
    const existing = nearestExisting(destination);
    if (!existsSync(existing)) refuse("is on a drive that is not there. Choose another path");
    if (existing === destination) {
      if (!statSync(path).isFile()) refuse("is not a plain file. Choose another path");
      if (!force) refuse("already exists. Add --force to replace it, or choose another path");
    } else if (!statSync(existing).isDirectory())
      refuse(`cannot be made, since ${printable(existing)} is a file`);
    try {
      accessSync(nearestExisting(dirname(destination)), constants.W_OK);
    } catch {
      refuse("is in a folder that you may not write to. Choose another path");
    }
  }
}

/** A draft has the permissions of the file that it will replace, before it holds anything. */
async function writeDraft(draft: string, destination: string, content: Content): Promise<void> {
  mkdirSync(dirname(destination), { recursive: true });
  const old = statSync(destination, { throwIfNoEntry: false });
  await writeFile(draft, content, { mode: old && 0o600 });
  if (!old) return;
  let { mode } = old;
  try {
    chownSync(draft, process.getuid?.() === 0 ? old.uid : -1, old.gid);
  } catch {
    // What one group was allowed is not for another.
    mode &= ~0o070;
  }
  chmodSync(draft, mode);
}

/** Writes every file under a temporary name, and gives them their own only when all are complete. */
export async function writeFiles(files: ReadonlyMap<string, Content>): Promise<void> {
  const jobs = Array.from(files, ([path, content]) => {
    const destination = destinationOf(path);
    return {
      path,
      content,
      destination,
      draft: join(dirname(destination), `.${basename(destination)}.${process.pid}.part`),
    };
  });
  const discard = (): void => {
    for (const { draft } of jobs) rmSync(draft, { force: true });
  };
  const stopWatching = onExit(discard);
  try {
    for (const { path, content, destination, draft } of jobs) {
      await writeDraft(draft, destination, content).catch((error) => {
        discard();
        throw error.syscall ? writeFault(printable(path), error, "Nothing was replaced.") : error;
      });
    }
  } finally {
    stopWatching();
  }
  for (const [at, { path, destination, draft }] of jobs.entries()) {
    try {
      renameSync(draft, destination);
    } catch (error) {
      const kept = jobs.slice(at).map((job) => printable(job.draft));
      throw writeFault(printable(path), error as Error, `The new results are kept as ${kept.join(", ")}.`);
    }
  }
}

/** To a file if there is a path, and otherwise to standard output, for as long as that is read. */
export async function writeText(
  path: string | undefined,
  texts: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  if (path !== undefined) return writeFiles(new Map([[path, texts]]));
  for await (const text of texts)
    if (await new Promise((resolve) => process.stdout.write(text, resolve))) return;
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export interface OutputFlags {
  readonly force?: boolean;
  readonly json?: boolean;
}
