// The entry of each child process.
import { Worker } from "node:worker_threads";

export { handleRequest } from "./growing-pool.ts";
export { runJob as default } from "./job.ts";

new Worker(new URL("./watchdog.node.js", import.meta.url), {
  workerData: Number(process.env.ISLET_PARENT),
}).unref();
