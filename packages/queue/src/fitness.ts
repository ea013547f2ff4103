// Whether a Redis can carry a queue, and why not.
import { printable } from "@islet/core/errors";
import type { Redis } from "ioredis";

export const CLIENT_CERTIFICATE =
  "it demands a client certificate, and Islet sends none. Set tls-auth-clients to no or optional, and use a password";

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [
    /^(NOAUTH|WRONGPASS|ERR AUTH)/,
    "it refused the user or password. Give them in the URL, or the password in ISLET_QUEUE_PASSWORD",
  ],
  [
    /NOPERM|user executing the script|ACL failure/,
    "its user lacks a permission. Allow the keys islet:* and every command but the dangerous ones",
  ],
  [/CROSSSLOT|MOVED|CLUSTERDOWN|in cluster mode/, "it is in cluster mode. Use a single server"],
  [/READONLY/, "it is a read-only replica. Use its primary"],
  [/OOM /, "its memory is full. Raise its maxmemory, or leave out `queue`"],
  [/NOREPLICAS/, "it has too few replicas to accept writes"],
  [/MISCONF/, "it cannot save to its disk, and so refuses to write"],
  [/LOADING/, "it is still loading its data. Try again shortly"],
  [/DB index/, "it has no database of that number"],
  [/CERTIFICATE_REQUIRED|ALERT_(HANDSHAKE_FAILURE|BAD_CERTIFICATE)/, CLIENT_CERTIFICATE],
];

class Unfit extends Error {}

/** Undefined if Redis itself said nothing. */
export function causeOf(error: NodeJS.ErrnoException): string | undefined {
  const { name, message, code = "" } = error;
  if (error instanceof Unfit) return message;
  const known = CAUSES.find(([pattern]) => pattern.test(message) || pattern.test(code))?.[1];
  if (known) return known;
  if (/CERT|SIGNATURE/.test(code))
    return `its certificate is not trusted (${code}). Check the host's name, or name your authority's file in NODE_EXTRA_CA_CERTS`;
  return name === "ReplyError"
    ? `it said "${printable(message.split(/ script:|@/)[0].slice(0, 100))}"`
    : undefined;
}

/** As BullMQ's scripts do, it writes to keys that a cluster would keep apart. */
const PROBE = `redis.call("time") for _, key in ipairs(KEYS) do redis.call("set", key, 1) redis.call("del", key) end`;

export async function checkFitness(redis: Redis): Promise<void> {
  await redis.eval(PROBE, 2, "islet:probe:a", "islet:probe:b");
  // Workers and clients wait by these.
  await redis.bzpopmin("islet:probe:a", 0.001);
  await redis.xread("STREAMS", "islet:probe:a", "0");
  const info = await redis.info().catch(() => "");
  const setting = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1];
  if (Number.parseFloat(setting("redis_version") ?? "") < 6)
    throw new Unfit("it is too old. Use version 6.2 or later");
  const policy = setting("maxmemory_policy") ?? "noeviction";
  if (policy !== "noeviction")
    throw new Unfit(
      `its maxmemory-policy is ${policy}, so it could drop a job or the table. Set that to noeviction`,
    );
}
