import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@islet/core";
import type { Executor, Job, JobOutcome } from "@islet/core/executor";
import { Queue, QueueEvents } from "bullmq";
import pLimit from "p-limit";
import { type Connection, connect, explained, timeOf } from "./connection.ts";
import { loadedReleases } from "./releases.ts";
import { countSlots } from "./roster.ts";
import {
  BULL_OPTIONS,
  lostRun,
  openRun,
  putJob,
  QUEUE,
  removeRun,
  renewRun,
  type Ticket,
  takeOutcome,
} from "./run-store.ts";

export interface QueueOptions {
  /** How long a run goes on with no worker, or no Redis, before it fails. The default is 15. */
  readonly patienceSeconds?: number;
  readonly onNotice?: (message: string) => void;
}

/** Time for workers that were started along with the run. */
const START_SECONDS = 3;
const CLOSE_SECONDS = 2;
/** A job whose process crashes is tried this often. */
const ATTEMPTS = 3;

async function firstSlots({ redis, address }: Connection): Promise<number> {
  for (let tenths = 0; tenths < START_SECONDS * 10; tenths++) {
    const slots = await countSlots(redis);
    if (slots > 0) return slots;
    await sleep(100);
  }
  throw new InputError(
    `No worker is listening at ${address}. Start "islet worker --queue URL" on a machine, or leave out \`queue\`.`,
  );
}

/** An executor whose jobs run on the workers at a Redis URL. Closing it removes the run's data from Redis. */
export async function connectQueue(url: string, options: QueueOptions = {}): Promise<Executor> {
  const { patienceSeconds = 15, onNotice } = options;
  const connection = await connect(url);
  const { redis, address } = connection;
  let slots = await firstSlots(connection).catch((error) => {
    redis.disconnect();
    throw explained(error, address);
  });
  if (connection.exposed)
    onNotice?.(`The table travels to ${address} unencrypted. A rediss:// URL uses TLS.`);

  const run = randomUUID();
  const releases = loadedReleases();
  const shared = { ...BULL_OPTIONS, connection: redis };
  const queue = new Queue<Ticket>(QUEUE, shared);
  const events = new QueueEvents(QUEUE, { ...shared, lastEventId: `${(await timeOf(redis)) - 1}-0` });
  // The watch below reports a lost connection.
  for (const emitter of [queue, events] as NodeJS.EventEmitter[]) emitter.on("error", () => {});

  /** What ends the wait for each job that is with the workers. */
  const waiting = new Map<string, (failure?: Error) => void>();
  events.on("completed", ({ jobId }) => waiting.get(jobId)?.());
  events.on("failed", ({ jobId, failedReason }) =>
    waiting.get(jobId)?.(new Error(`A job failed on the workers: ${failedReason}`)),
  );

  let fail: (error: Error) => void;
  const failed = new Promise<never>((_, reject) => {
    fail = reject;
  });
  failed.catch(() => {});

  // Counted in beats and not by the clock, since a fit in this process may hold up the timer for long.
  let unanswered = 0;
  let unstaffed = 0;
  async function beat(): Promise<void> {
    if (++unanswered > patienceSeconds)
      fail(new Error(`Redis at ${address} stopped answering. Start it, and run again.`));
    const expected = waiting.size > 0;
    const [live, count] = await Promise.all([renewRun(redis, run), countSlots(redis)]);
    unanswered = 0;
    unstaffed = count > 0 ? 0 : unstaffed + 1;
    slots = count || slots;
    if (expected && !live) fail(lostRun());
    if (expected && unstaffed > patienceSeconds)
      fail(new Error(`Every worker at ${address} has gone. Start one, and run again.`));
  }
  const watch = setInterval(() => beat().catch((error) => error.name === "ReplyError" && fail(error)), 1000);

  // One at a time, so that a job finds the arrays that the last one sent.
  const inTurn = pLimit(1);
  let sent = 0;
  let outstanding = 0;
  async function send({ tasks, backend }: Job): Promise<JobOutcome> {
    const ticket = { run, number: sent++, releases };
    const jobId = `${run}-${ticket.number}`;
    // With no job out, a lease that ran out during a long local fit has lost nothing.
    const opens = outstanding++ === 0;
    await inTurn(async () => {
      if (opens) await openRun(redis, run);
      await putJob(redis, ticket, { tasks, backend });
    });
    const ended = new Promise<Error | undefined>((resolve) => waiting.set(jobId, resolve));
    await queue.add("fit", ticket, { jobId, attempts: ATTEMPTS, removeOnComplete: true, removeOnFail: true });
    const failure = await ended;
    waiting.delete(jobId);
    if (failure) throw failure;
    return takeOutcome(redis, ticket);
  }

  async function tidy(): Promise<void> {
    // After any upload that is under way.
    await inTurn(() => removeRun(redis, run));
    await Promise.all(Array.from(waiting.keys(), (jobId) => queue.remove(jobId)));
  }

  return {
    get workers() {
      return slots;
    },
    leastSeconds: 0,
    run: (job) =>
      Promise.race([failed, send(job).finally(() => outstanding--)]).catch((error) =>
        Promise.reject(explained(error, address)),
      ),
    async close() {
      clearInterval(watch);
      fail(new Error("The queue was closed."));
      inTurn.clearQueue();
      // If Redis is away, the run's lease does the tidying.
      await Promise.race([tidy().catch(() => {}), sleep(CLOSE_SECONDS * 1000, undefined, { ref: false })]);
      await Promise.allSettled([events.close(), queue.close()]);
      redis.disconnect();
    },
  };
}
