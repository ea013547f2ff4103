// Registers every kind that Islet ships.
import "@islet/recipes";
import { pathToFileURL } from "node:url";
import { countOf, InputError, printable } from "@islet/core/errors";
import { startWorker } from "@islet/queue";

interface WorkerFlags {
  readonly queue?: string;
  readonly jobs?: number;
  readonly module?: readonly string[];
}

export async function runWorker({ queue, jobs, module: modules = [] }: WorkerFlags): Promise<void> {
  if (queue === undefined) throw new InputError("Give the URL of the Redis with --queue.");
  for (const path of modules) {
    await import(pathToFileURL(path).href).catch(({ message }: Error) => {
      throw new InputError(`${printable(path)} cannot be loaded: ${message}`);
    });
  }
  const worker = await startWorker(queue, { jobs, onLog: console.error });
  console.log(`Taking up to ${countOf(worker.jobs, "job")} at once from ${worker.address}.`);
  // Only once, so that a second Ctrl-C does not wait.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void worker.close());
}
