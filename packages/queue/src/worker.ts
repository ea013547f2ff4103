import { randomUUID } from "node:crypto";
import { availableParallelism, hostname } from "node:os";
import { InputError } from "@islet/core";
import { countOf, printable } from "@islet/core/errors";
import { createPool, type Executor, type JobOutcome } from "@islet/core/executor";
import { cached } from "@islet/numeric";
import { Worker } from "bullmq";
import { checkJob } from "./check-job.ts";
import { connect, explained } from "./connection.ts";
import { loadedReleases, refuseOtherReleases } from "./releases.ts";
import { enrol, SILENCE_MILLISECONDS, withdraw } from "./roster.ts";
import { BULL_OPTIONS, getJob, isLive, putOutcome, QUEUE, type Ticket } from "./run-store.ts";

export interface WorkerOptions {
  /** How many jobs to run at once. The default is one for each core. */
  readonly jobs?: number;
  /** Takes a line for each job, and for each fault. No line holds a patient's data or a password. */
  readonly onLog?: (line: string) => void;
}

export interface QueueWorker {
  /** The URL with no user or password. */
  readonly address: string;
  readonly jobs: number;
  /** Takes no more jobs, and finishes those in hand. */
  close(): Promise<void>;
}

/** What a worker holds for one run, until that run is over. */
interface Held {
  readonly arrays: Map<string, Promise<unknown>>;
  readonly busy: Set<Executor>;
}

/** How many workers may die with a job before it fails. */
const MOST_STALLS = 3;

/** Takes jobs from a Redis URL, for the kinds that are registered in this process. */
export async function startWorker(url: string, options: WorkerOptions = {}): Promise<QueueWorker> {
  const { jobs = availableParallelism(), onLog = () => {} } = options;
  const { redis, address } = await connect(url);
  const releases = loadedReleases();
  const entry = { id: randomUUID(), slots: jobs };
  const runs = new Map<string, Held>();
  // Fits run in child processes, which leaves this one free to renew its locks. Each has a pool to itself, so
  // that one can crash or be stopped alone.
  const idle: Executor[] = [];

  async function fit(ticket: Ticket): Promise<JobOutcome> {
    refuseOtherReleases(ticket.releases, releases);
    const held = cached(runs, ticket.run, (): Held => ({ arrays: new Map(), busy: new Set() }));
    const job = checkJob(await getJob(redis, ticket, held.arrays));
    const pool = idle.pop() ?? createPool(1);
    held.busy.add(pool);
    try {
      const started = performance.now();
      onLog(`Started ${countOf(job.tasks.length, "fit")}.`);
      const outcome = await pool.run(job);
      onLog(
        `Finished ${countOf(job.tasks.length, "fit")} in ${((performance.now() - started) / 1000).toFixed(1)} s.`,
      );
      if (held.busy.delete(pool)) idle.push(pool);
      return outcome;
    } finally {
      if (held.busy.delete(pool)) await pool.close();
    }
  }

  async function take({ data: ticket }: { data: Ticket }): Promise<void> {
    if (!(await isLive(redis, ticket.run))) return;
    const outcome = await fit(ticket).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      const inputError = `The worker on ${hostname()} refused a job: ${printable(error.message)}`;
      onLog(inputError);
      return { inputError };
    });
    await putOutcome(redis, ticket, outcome).catch((error) => Promise.reject(explained(error, address)));
  }

  async function beat(): Promise<void> {
    if (!worker.closing) await enrol(redis, entry);
    for (const [run, { busy }] of runs) {
      if (await isLive(redis, run)) continue;
      runs.delete(run);
      const abandoned = [...busy];
      busy.clear();
      if (abandoned.length > 0) onLog(`Stopped ${countOf(abandoned.length, "job")} of a run that is over.`);
      await Promise.all(abandoned.map((pool) => pool.close()));
    }
  }

  const worker = new Worker<Ticket>(QUEUE, take, {
    ...BULL_OPTIONS,
    connection: redis,
    concurrency: jobs,
    lockDuration: SILENCE_MILLISECONDS,
    stalledInterval: SILENCE_MILLISECONDS / 4,
    maxStalledCount: MOST_STALLS,
  });
  worker.on("failed", (job, { message }) => {
    if (job && runs.has(job.data.run)) onLog(`A job failed: ${printable(message)}`);
  });
  let connected = true;
  const reported = new Map<string, number>();
  /** A lasting fault comes up every second, and is logged once a minute. A lost connection has its own line. */
  function report(error: NodeJS.ErrnoException): void {
    const line = printable(explained(error, address).message);
    if (!connected || worker.closing || Date.now() - (reported.get(line) ?? 0) < 60_000) return;
    if (reported.size > 100) reported.clear();
    reported.set(line, Date.now());
    onLog(line);
  }
  worker.on("error", report);
  redis.on("reconnecting", () => {
    if (connected) onLog(`Lost Redis at ${address}, and trying again.`);
    connected = false;
  });
  redis.on("ready", () => {
    connected = true;
    onLog(`Redis at ${address} is back.`);
  });
  const pulse = setInterval(() => connected && beat().catch(report), 1000);

  async function stop(): Promise<void> {
    await Promise.all([worker.close(!connected), connected && withdraw(redis, entry).catch(() => {})]);
    clearInterval(pulse);
    redis.disconnect();
    const busy = [...runs.values()].flatMap((held) => [...held.busy]);
    await Promise.all([...idle, ...busy].map((pool) => pool.close()));
  }
  await beat().catch(async (error) => {
    connected = false;
    await stop();
    throw explained(error, address);
  });
  let stopping: Promise<void> | undefined;
  return {
    address,
    jobs,
    close() {
      stopping ??= stop();
      return stopping;
    },
  };
}
