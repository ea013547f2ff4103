// Ends a child process once its parent is gone, however that went. It has a thread of its own because
// the child's main thread may be deep in a fit, and so the parent needs no signal handler.
import { workerData as parent } from "node:worker_threads";

setInterval(() => {
  if (process.ppid !== parent) process.kill(process.pid, "SIGKILL");
}, 100);
