import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@islet/core";
import { type ChainableCommander, Redis, type RedisOptions } from "ioredis";
import { CLIENT_CERTIFICATE, causeOf, checkFitness } from "./fitness.ts";

export interface Connection {
  readonly redis: Redis;
  /** The URL with no user or password. It is the only form that any message holds. */
  readonly address: string;
  /** Whether patient data would cross a network unencrypted. */
  readonly exposed: boolean;
}

const CONNECT_SECONDS = 5;
const UNANSWERED =
  "Check that it is running there, and that the URL has rediss:// if and only if it uses TLS";

/** The error does not repeat the text, which may hold a password. */
function parseUrl(text: string): { address: string; options: RedisOptions & { host: string } } {
  try {
    const { protocol, host, hostname, port, pathname, username, password, search, hash } = new URL(text);
    const bareHost = hostname.replace(/^\[(.*)\]$/, "$1");
    if (/^rediss?:$/.test(protocol) && host && /^(\/\d*)?$/.test(pathname + search + hash)) {
      const options = {
        host: bareHost,
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username),
        password: decodeURIComponent(password) || process.env.ISLET_QUEUE_PASSWORD,
        tls: protocol === "rediss:" ? { servername: isIP(bareHost) ? undefined : bareHost } : undefined,
      };
      return { address: `${protocol}//${host}${pathname}`, options };
    }
  } catch {}
  throw new InputError(
    "The queue is written redis://host:6379, or rediss://host:6379 with TLS. " +
      "A user and password may stand before the host, with any / ? # or % in them percent-encoded.",
  );
}

/** Connects at once or fails with the reason. Afterwards it reconnects by itself. */
export async function connect(url: string): Promise<Connection> {
  const { address, options } = parseUrl(url);
  // BullMQ needs commands to wait through a reconnection.
  // The ready check needs INFO, which a user may lack.
  const redis = new Redis({
    ...options,
    maxRetriesPerRequest: null,
    disconnectTimeout: 100,
    enableReadyCheck: false,
  });
  let isSecured = false;
  redis.once("connect", () => {
    isSecured = options.tls !== undefined;
  });
  const fault = await Promise.race([
    new Promise<NodeJS.ErrnoException | undefined>((resolve) => {
      redis
        .on("error", resolve)
        .once("ready", () => checkFitness(redis).then(() => resolve(undefined), resolve));
    }),
    sleep<NodeJS.ErrnoException>(CONNECT_SECONDS * 1000, new Error(), { ref: false }),
  ]);
  if (!fault)
    return { redis, address, exposed: !options.tls && !/^(localhost|127\.[\d.]+|::1)$/.test(options.host) };
  redis.disconnect();
  // In TLS 1.3 a client learns only after the handshake that it was turned down, and often by a bare reset.
  const isTurnedDown = isSecured && ["ECONNRESET", "EPIPE"].includes(fault.code ?? "");
  const cause = isTurnedDown
    ? CLIENT_CERTIFICATE
    : (causeOf(fault) ?? `${fault.code || "no answer"}. ${UNANSWERED}`);
  // Not as a cause: an error of ioredis holds its command, and so the password.
  throw new InputError(`Redis at ${address} cannot be used: ${cause}.`);
}

/** An error of Redis's in plain words, and without its command, which may hold patient data. */
export function explained(error: Error, address: string): Error {
  if (error.name !== "ReplyError") return error;
  return new Error(`Redis at ${address} cannot be used: ${causeOf(error)}.`);
}

/** Runs a transaction, and throws the error of its first command that failed. */
export async function commit(transaction: ChainableCommander): Promise<void> {
  const replies = await transaction
    .exec()
    .catch((error) => Promise.reject(error.previousErrors?.[0] ?? error));
  for (const [error] of replies ?? []) if (error) throw error;
}

/** Milliseconds on Redis's own clock, which every machine shares. */
export async function timeOf(redis: Redis): Promise<number> {
  const [seconds, microseconds] = (await redis.time()).map(Number);
  return seconds * 1000 + Math.floor(microseconds / 1000);
}
