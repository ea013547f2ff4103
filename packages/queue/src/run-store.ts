// Everything of one run that holds patient data is a field of one Redis hash, which expires unless its client
// renews it. BullMQ, which keeps a log of its jobs, sees only tickets.

import { deserialize, serialize } from "node:v8";
import type { JobOutcome } from "@islet/core/executor";
import { cached } from "@islet/numeric";
import type { Redis } from "ioredis";
import { commit } from "./connection.ts";
import { openParcel, packParcel } from "./parcel.ts";
import type { Releases } from "./releases.ts";

export const QUEUE = "fits";

/** For BullMQ. Its own check of the version needs INFO, and `connect` has made that where it may. */
export const BULL_OPTIONS = { prefix: "islet", skipVersionCheck: true };

export interface Ticket {
  readonly run: string;
  readonly number: number;
  readonly releases: Releases;
}

const LEASE_SECONDS = 60;
const SET_IF_LIVE = `return redis.call("exists", KEYS[1]) == 1 and redis.call("hset", KEYS[1], ARGV[1], ARGV[2])`;

const keyOf = (run: string): string => `islet:run:${run}`;

export function lostRun(): Error {
  return new Error(
    "Redis no longer holds the run's table: it restarted, or this machine slept. Run it again.",
  );
}

async function readField(redis: Redis, run: string, field: string): Promise<Buffer> {
  return (await redis.hgetBuffer(keyOf(run), field)) ?? Promise.reject(lostRun());
}

/** Only this creates the hash, so that no write can hide the loss of earlier ones. */
export async function openRun(redis: Redis, run: string): Promise<void> {
  await commit(redis.multi().hset(keyOf(run), "open", 1).expire(keyOf(run), LEASE_SECONDS));
}

async function writeField(redis: Redis, run: string, field: string, value: Buffer): Promise<void> {
  if ((await redis.eval(SET_IF_LIVE, 1, keyOf(run), field, value)) === null) throw lostRun();
}

/** Sends a job, with those of its arrays that Redis does not hold yet. */
export async function putJob(redis: Redis, { run, number }: Ticket, job: unknown): Promise<void> {
  const { bytes, arrays } = packParcel(job);
  await writeField(redis, run, `job:${number}`, bytes);
  const held = await Promise.all([...arrays.keys()].map((hash) => redis.hexists(keyOf(run), hash)));
  const absent = [...arrays].filter((_, at) => !held[at]);
  await Promise.all(absent.map(([hash, array]) => writeField(redis, run, hash, serialize(array))));
}

/** `cache` holds the run's arrays that this machine has already fetched. */
export async function getJob(
  redis: Redis,
  { run, number }: Ticket,
  cache: Map<string, Promise<unknown>>,
): Promise<unknown> {
  const bytes = await readField(redis, run, `job:${number}`);
  return openParcel(bytes, (hash) =>
    cached(cache, hash, () => readField(redis, run, hash).then(deserialize)),
  );
}

/** It is dropped if the run is over. */
export async function putOutcome(redis: Redis, { run, number }: Ticket, outcome: JobOutcome): Promise<void> {
  await redis.eval(SET_IF_LIVE, 1, keyOf(run), `outcome:${number}`, serialize(outcome));
}

export async function takeOutcome(redis: Redis, { run, number }: Ticket): Promise<JobOutcome> {
  const bytes = await readField(redis, run, `outcome:${number}`);
  await redis.hdel(keyOf(run), `job:${number}`, `outcome:${number}`);
  return deserialize(bytes);
}

/** False if the run is not there to renew. */
export async function renewRun(redis: Redis, run: string): Promise<boolean> {
  return (await redis.expire(keyOf(run), LEASE_SECONDS)) === 1;
}

export async function isLive(redis: Redis, run: string): Promise<boolean> {
  return (await redis.exists(keyOf(run))) === 1;
}

export async function removeRun(redis: Redis, run: string): Promise<void> {
  await redis.del(keyOf(run));
}
