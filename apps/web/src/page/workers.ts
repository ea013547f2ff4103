// The library runs in workers, so that the page never freezes, and so that ending them cancels whatever they do.
import { unpacked } from "@islet/pages";
import { createEndpoint, type Remote, transfer, wrap } from "comlink";
import type { Work } from "./worker/work.ts";

const files = JSON.parse(document.getElementById("files")?.textContent ?? "");
const script = unpacked(files.worker).then((bytes) =>
  URL.createObjectURL(new Blob([bytes as BlobPart], { type: "text/javascript" })),
);

/** Each holds a copy of the table. */
const MOST_CORES = 16;

export interface Workers {
  /** In a box, since a promise would ask the worker for a `then`. */
  readonly ready: Promise<{ library: Remote<Work> }>;
  stop(): void;
}

/** One worker for the study, and so many for its fits. */
export function startWorkers(helpers = Math.min(MOST_CORES, navigator.hardwareConcurrency || 1)): Workers {
  const all = script.then((url) =>
    Array.from({ length: 1 + (helpers > 1 ? helpers : 0) }, () => new Worker(url)),
  );
  async function connect(): Workers["ready"] {
    const [library, ...others] = (await all).map((worker) => wrap<Work>(worker));
    const ports = await Promise.all(others.map((other) => other[createEndpoint]()));
    await library.start(files.runtime, transfer(ports, ports));
    return { library };
  }
  return {
    ready: connect(),
    async stop() {
      for (const worker of await all) worker.terminate();
    },
  };
}

/** For quick questions, which go on beside a run. */
export const reader = startWorkers(0).ready;
