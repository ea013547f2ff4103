export { connectQueue, type QueueOptions } from "./executor.ts";
export { type QueueWorker, startWorker, type WorkerOptions } from "./worker.ts";
