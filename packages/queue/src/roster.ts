// The workers that are alive. Each renews its entry, which lapses if it is killed.
import { sumOf } from "@islet/numeric";
import type { Redis } from "ioredis";
import { commit, timeOf } from "./connection.ts";

const KEY = "islet:workers";
/** A worker that is silent for this long has lost its place, and its jobs go to others. */
export const SILENCE_MILLISECONDS = 8000;

export interface RosterEntry {
  readonly id: string;
  readonly slots: number;
}

export async function enrol(redis: Redis, entry: RosterEntry): Promise<void> {
  const now = await timeOf(redis);
  await commit(
    redis
      .multi()
      .zremrangebyscore(KEY, 0, now)
      .zadd(KEY, now + SILENCE_MILLISECONDS, JSON.stringify(entry))
      .pexpire(KEY, SILENCE_MILLISECONDS),
  );
}

export async function withdraw(redis: Redis, entry: RosterEntry): Promise<void> {
  await redis.zrem(KEY, JSON.stringify(entry));
}

/** How many jobs the workers can run at once. */
export async function countSlots(redis: Redis): Promise<number> {
  const entries = await redis.zrangebyscore(KEY, await timeOf(redis), "+inf");
  return sumOf(entries.map((entry) => (JSON.parse(entry) as RosterEntry).slots));
}
