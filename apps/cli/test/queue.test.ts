import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { freePort, hasRedis, PATIENCE, startRedis } from "../../../test/redis.ts";
import { scratch } from "./run.ts";

const { islet, start, path } = scratch();
islet("simulate --rows 300 --out cohort.csv");
const TABLE = "cohort.csv --target diabetes";

async function startWorker(url, env) {
  const worker = start(`worker --queue ${url} --jobs 1`, env);
  await vi.waitUntil(() => worker.stdout.includes("Taking"), PATIENCE);
  return worker;
}

async function resultOf(line, env) {
  const run = start(`${line} --json`, env);
  expect(await run.closed, run.stderr).toEqual([0, null]);
  return JSON.parse(run.stdout, (key, value) => (key === "seconds" ? 0 : value));
}

describe.skipIf(!hasRedis)("two workers", () => {
  let redis: Awaited<ReturnType<typeof startRedis>>;
  let workers: ReturnType<typeof start>[];
  const jobsTaken = () => workers.map(({ stderr }) => stderr.split("Started").length - 1);
  beforeAll(async () => {
    redis = await startRedis();
    workers = await Promise.all([startWorker(redis.url), startWorker(redis.url)]);
  }, 60_000);
  afterAll(async () => {
    for (const { child } of workers) child.kill("SIGKILL");
    await redis.stop();
  });

  test.each([
    `train ${TABLE} --no-evaluate --model svm --tune swarm --allow-patient-rows --force`,
    `evaluate ${TABLE} --model auto,bagging,mlp --folds 3 --effort fast --set resample=smote --set epochs=5`,
    `select ${TABLE} --method boruta --set trees=20 --resamples 3`,
    `audit ${TABLE} --model logistic --folds 3`,
  ])("give the local result of %s", async (line) => {
    const before = jobsTaken();
    const [queued, local] = await Promise.all([
      resultOf(`${line} --queue ${redis.url}`),
      resultOf(`${line} --jobs 1`),
    ]);
    expect(queued).toEqual(local);
    expect(jobsTaken().every((count, at) => count > before[at])).toBe(true);
    expect(redis.ask("keys", "islet:run:*")).toBe("");
  });

  test("give the same model file when one is killed during a job", async () => {
    const line = `train ${TABLE} --model rf-lstm --folds 3 --set members=3 --set epochs=30 --set earlyStopping=false`;
    const [before] = jobsTaken();
    const queued = resultOf(`${line} --out queued --queue ${redis.url}`);
    await vi.waitUntil(() => jobsTaken()[0] > before, { ...PATIENCE, interval: 2 });
    workers[0].child.kill("SIGKILL");
    await workers[0].closed;
    expect(workers[0].stderr).toMatch(/Started.*\n$/);
    expect(await resultOf(`${line} --out local`)).toEqual(await queued);
    expect(readFileSync(path("queued/model.onnx"))).toEqual(readFileSync(path("local/model.onnx")));
  });

  test("SIGTERM ends a worker cleanly", async () => {
    workers[1].child.kill("SIGTERM");
    expect(await workers[1].closed).toEqual([0, null]);
  });
});

describe.skipIf(!hasRedis)("faults and secrets", () => {
  const EVALUATE = `evaluate ${TABLE} --model logistic --folds 3`;
  async function expectRefusal(line, message, env) {
    const run = start(line, env);
    expect(await run.closed).toEqual([2, null]);
    expect(run.stderr).toContain(message);
    expect(run.stdout + run.stderr).not.toContain("s3c");
  }

  test("no Redis, no worker and a bad URL each get a message", async () => {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    const nowhere = `redis://:s3cret@127.0.0.1:${await freePort()}`;
    await Promise.all([
      expectRefusal(`${EVALUATE} --queue ${redis.url}`, `No worker is listening at ${redis.url}`),
      expectRefusal(`reproduce isa-ft --queue ${nowhere}`, "ECONNREFUSED", { ISLET_DEBUG: "1" }),
      expectRefusal(`worker --queue ${nowhere}`, "ECONNREFUSED"),
      expectRefusal("worker --queue redis://:s3c/ret@127.0.0.1", "The queue is written"),
      expectRefusal(`${EVALUATE} --queu=${nowhere}`, "unknown option"),
    ]);
  });

  test("TLS and a password work, and the password is never printed", async () => {
    const [key, certificate] = [path("key.pem"), path("certificate.pem")];
    const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], {
      stdio: "ignore",
    });
    const files = ["--tls-cert-file", certificate, "--tls-key-file", key];
    const redis = await startRedis((port) => [
      ...`--port 0 --tls-port ${port} --tls-auth-clients no --requirepass s3c/ret`.split(" "),
      ...files,
    ]);
    onTestFinished(redis.stop);
    const place = `127.0.0.1:${redis.port}/2`;
    const trust = { NODE_EXTRA_CA_CERTS: certificate };
    const worker = await startWorker(`rediss://${place}`, { ...trust, ISLET_QUEUE_PASSWORD: "s3c/ret" });
    onTestFinished(() => worker.child.kill("SIGKILL"));

    const [result] = await Promise.all([
      resultOf(`${EVALUATE} --queue rediss://default:s3c%2Fret@${place}`, trust),
      expectRefusal(`worker --queue rediss://:s3cwrong@${place}`, "refused the user or password", {
        ...trust,
        ISLET_DEBUG: "1",
      }),
      expectRefusal(`worker --queue rediss://${place}`, "refused the user or password", trust),
      expectRefusal(`worker --queue rediss://:s3c%2Fret@${place}`, "certificate is not trusted"),
      expectRefusal(`worker --queue redis://:s3c%2Fret@${place}`, "rediss:// if and only if"),
    ]);
    const strict = await startRedis((port) => [
      "--port",
      "0",
      "--tls-port",
      port,
      ...files,
      "--tls-ca-cert-file",
      certificate,
    ]);
    onTestFinished(strict.stop);
    await expectRefusal(
      `worker --queue rediss://127.0.0.1:${strict.port}`,
      "demands a client certificate",
      trust,
    );
    expect(worker.stderr).toContain("Finished");
    expect(JSON.stringify(result) + worker.stdout + worker.stderr).not.toContain("s3c");
  });
});
