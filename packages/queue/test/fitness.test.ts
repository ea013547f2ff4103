import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createContext, fitAll, InputError } from "@islet/core";
import { conformanceCohort } from "@islet/core/conformance";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { freePort, hasRedis, PATIENCE, startRedis } from "../../../test/redis.ts";
import { connectQueue, startWorker } from "../src/index.ts";
import { slow } from "./slow-kind.js";

const data = conformanceCohort("anything", 20_000, 1);

async function redisWith(settings) {
  const redis = await startRedis((port) => ["--port", port, ...settings.split(" ").filter(Boolean)]);
  onTestFinished(redis.stop);
  return redis;
}

async function runningOn(url) {
  const log = [];
  const worker = await startWorker(url, { jobs: 1, onLog: (line) => log.push(line) });
  const executor = await connectQueue(url, { patienceSeconds: 2 });
  onTestFinished(async () => {
    await executor.close();
    await worker.close();
  });
  return {
    log,
    fit: () =>
      fitAll(
        [0, 1].map((seed) => ({ spec: slow(), data, seed })),
        createContext({ executor }),
      ),
  };
}

describe.skipIf(!hasRedis)("a Redis", () => {
  test.each([
    ["a read-only replica", async () => `--replicaof 127.0.0.1 ${await freePort()}`],
    [
      "cluster mode",
      async () =>
        `--cluster-enabled yes --cluster-port ${await freePort()} --dir ${mkdtempSync(join(tmpdir(), "redis-"))}`,
    ],
    ["maxmemory-policy is allkeys-lru", () => "--maxmemory 100mb --maxmemory-policy allkeys-lru"],
    ["too few replicas", () => "--min-replicas-to-write 1"],
    ["lacks a permission", () => "--user default on nopass ~* +@all -@blocking"],
    ["memory is full", () => "--maxmemory 1"],
    ["lacks a permission", () => "--user default on nopass ~other:* +@all"],
  ])("is refused at once: %s", async (cause, settings) => {
    const { url } = await redisWith(await settings());
    await expect(startWorker(url)).rejects.toThrow(cause);
    await expect(connectQueue(url)).rejects.toThrow(cause);
  });

  test("works for a user without INFO", async () => {
    const { url } = await redisWith("--user default on nopass ~islet:* +@all -@dangerous");
    const { fit, log } = await runningOn(url);
    expect(await fit()).toHaveLength(2);
    expect(log.filter((line) => !/^(Started|Finished)/.test(line))).toEqual([]);
  });

  test("that fills up during a run says so, in the run and in the worker's log, and is not bad input", async () => {
    const redis = await redisWith("");
    const { fit, log } = await runningOn(redis.url);
    redis.ask("config", "set", "maxmemory", "1");
    const error = await fit().catch((thrown) => thrown);
    expect([error instanceof InputError, error.message]).toEqual([
      false,
      expect.stringContaining("its memory is full"),
    ]);
    await vi.waitUntil(() => log.some((line) => line.includes("its memory is full")), PATIENCE);
  });
});
