import { createContext, fitAll, InputError } from "@islet/core";
import { conformanceCohort } from "@islet/core/conformance";
import type { Executor } from "@islet/core/executor";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { hasRedis, PATIENCE, startRedis } from "../../../test/redis.ts";
import { checkJob } from "../src/check-job.ts";
import { connectQueue, type QueueWorker, startWorker } from "../src/index.ts";
import { BULL_OPTIONS, openRun, putJob, QUEUE, takeOutcome } from "../src/run-store.ts";
import { slow } from "./slow-kind.js";

const data = conformanceCohort("anything", 20_000, 1);
const tasksOf = (spec, count = 2) => Array.from({ length: count }, (_, seed) => ({ spec, data, seed }));

describe("a worker's check of a job", () => {
  const task = { spec: { kind: "slow" }, data, seed: 1 };
  test("gives the worker's own modules", () => {
    expect(checkJob({ tasks: [task] }).modules).toEqual([new URL("./slow-kind.js", import.meta.url).href]);
  });
  test.each([
    ["a module to load", { tasks: [task], modules: ["file:///other.js"] }, "malformed at its root"],
    ["an unknown kind", { tasks: [{ ...task, spec: { kind: "other" } }] }, 'no learner "other"'],
    ["an unknown option", { tasks: [{ ...task, spec: { kind: "slow", x: 1 } }] }, 'no option "x"'],
    [
      "a short column",
      { tasks: [{ ...task, data: { ...data, labels: new Uint8Array(3) } }] },
      "tasks.0.data",
    ],
  ])("refuses %s", (_, job, message) => expect(() => checkJob(job)).toThrow(message));
});

describe.skipIf(!hasRedis)("on Redis", () => {
  let redis: Awaited<ReturnType<typeof startRedis>>;
  let worker: QueueWorker;
  let executor: Executor;
  let log: string[];
  const runKeys = () => redis.ask("keys", "islet:run:*");
  const fit = (spec, count) => fitAll(tasksOf(spec, count), createContext({ executor }));
  const started = () => vi.waitUntil(() => log.some((line) => line.startsWith("Started")), PATIENCE);

  beforeEach(async () => {
    redis = await startRedis();
    log = [];
    worker = await startWorker(redis.url, { jobs: 1, onLog: (line) => log.push(line) });
    executor = await connectQueue(redis.url, { patienceSeconds: 2 });
  });
  afterEach(async () => {
    await executor.close();
    await worker.close();
    await redis.stop();
  });

  test("a table arrives whole, is sent once, would expire, and is removed afterwards", async () => {
    const results = await fit(slow(), 8);
    expect(results.map(({ fitted }) => fitted.state.seed)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(results[7].fitted.state.pid).not.toBe(process.pid);
    expect(results[7].fitted.state.data).toEqual(data);
    // Seven columns, labels, weights, groups, and the mark of an open run.
    expect(redis.ask("hlen", runKeys())).toBe("11");
    const tableBytes = 20_000 * (7 * 4 + 1 + 8 + 4);
    const traffic = [...redis.ask("info", "stats").matchAll(/total_net_(?:in|out)put_bytes:(\d+)/g)];
    // Each outcome holds the table too.
    expect(traffic.map(([, bytes]) => Math.round(bytes / tableBytes))).toEqual([8 + 1, 8 + 1]);
    expect(Number(redis.ask("ttl", runKeys()))).toBeGreaterThan(0);
    await executor.close();
    expect(runKeys()).toBe("");
  });

  test("bad input comes back as such, a crash as an error, and the worker goes on", async () => {
    await expect(fit(slow({ fault: "input" }))).rejects.toEqual(new InputError("Bad input"));
    await expect(fit(slow({ fault: "crash" }))).rejects.toThrow(
      "A job failed on the workers: A child process failed",
    );
    expect(await fit(slow())).toHaveLength(2);
  });

  test("another version's job is refused", async () => {
    const connection = new Redis(redis.url);
    const queue = new Queue(QUEUE, { connection, prefix: BULL_OPTIONS.prefix });
    const ticket = { run: "other", number: 0, releases: { "@islet/core": "99.0.0" } };
    await openRun(connection, ticket.run);
    await putJob(connection, ticket, { tasks: tasksOf(slow()) });
    await queue.add("fit", ticket);
    const outcome = await vi.waitFor(() => takeOutcome(connection, ticket), PATIENCE);
    expect(outcome.inputError).toMatch(/refused a job: it has @islet\/core .*, and the job is for 99.0.0/);
    await queue.close();
    connection.disconnect();
  });

  test("the worker drops a job whose run is over", async () => {
    fit(slow({ wait: 1e6 })).catch(() => {});
    await started();
    await executor.close();
    executor = await connectQueue(redis.url);
    expect(await fit(slow())).toHaveLength(2);
    expect(log).toContain("Stopped 1 job of a run that is over.");
  });

  test("a run fails when its last worker has gone", async () => {
    await worker.close();
    await expect(fit(slow())).rejects.toThrow(`Every worker at ${redis.url} has gone`);
  });

  test("a run fails when Redis stops", async () => {
    const fitting = fit(slow({ wait: 1e6 }));
    await started();
    await redis.stop();
    await expect(fitting).rejects.toThrow("stopped answering");
    await expect(fitting).rejects.not.toBeInstanceOf(InputError);
    expect(log).toContain(`Lost Redis at ${redis.url}, and trying again.`);
  });

  test("a later job does not hide that Redis has lost an earlier one", async () => {
    const first = fit(slow({ wait: 1e6 }));
    await started();
    redis.ask("del", runKeys());
    const outcomes = await Promise.allSettled([first, fit(slow())]);
    expect(outcomes.map(({ reason }) => reason?.message)).toEqual(
      Array(2).fill(expect.stringContaining("no longer holds")),
    );
  });

  test("a run fails when Redis restarts empty, and the worker serves the next", async () => {
    const patient = await connectQueue(redis.url);
    onTestFinished(() => patient.close());
    const fitting = fitAll(tasksOf(slow({ wait: 1e6 })), createContext({ executor: patient }));
    await started();
    await redis.stop();
    redis = await startRedis(undefined, redis.port);
    await expect(fitting).rejects.toThrow("no longer holds the run's table");
    await patient.close();
    await executor.close();
    executor = await connectQueue(redis.url);
    expect(await fit(slow())).toHaveLength(2);
  });
});
