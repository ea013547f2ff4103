import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@islet/core";
import { Redis, type RedisOptions } from "ioredis";

export interface Connection {
  readonly redis: Redis;
  /** The URL with no user or password. It is the only form that any message holds. */
  readonly address: string;
  /** Whether patient data would cross a network unencrypted. */
  readonly exposed: boolean;
}

const CONNECT_SECONDS = 5;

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

function remedyFor({ message, code = "" }: NodeJS.ErrnoException): string {
  if (/NOAUTH|WRONGPASS|AUTH/.test(message))
    return "it refused the user or password. Give them in the URL, or the password in ISLET_QUEUE_PASSWORD";
  if (/CERT|SIGNATURE/.test(code))
    return `its certificate is not trusted (${code}). Check the host's name, or name your authority's file in NODE_EXTRA_CA_CERTS`;
  if (/DB index/.test(message)) return "it has no database of that number";
  return `${code || "no answer"}. Check that it is running there, and that the URL has rediss:// if and only if it uses TLS`;
}

/** Connects at once or fails with the reason. Afterwards it reconnects by itself. */
export async function connect(url: string): Promise<Connection> {
  const { address, options } = parseUrl(url);
  // BullMQ needs commands to wait through a reconnection.
  const redis = new Redis({ ...options, maxRetriesPerRequest: null, disconnectTimeout: 100 });
  const fault = await Promise.race([
    new Promise<Error | undefined>((resolve) => redis.on("error", resolve).once("ready", resolve)),
    sleep(CONNECT_SECONDS * 1000, new Error(), { ref: false }),
  ]);
  if (!fault)
    return { redis, address, exposed: !options.tls && !/^(localhost|127\.[\d.]+|::1)$/.test(options.host) };
  redis.disconnect();
  // Not as a cause: an error of ioredis holds its command, and so the password.
  throw new InputError(`Redis at ${address} cannot be used: ${remedyFor(fault)}.`);
}

/** Milliseconds on Redis's own clock, which every machine shares. */
export async function timeOf(redis: Redis): Promise<number> {
  const [seconds, microseconds] = (await redis.time()).map(Number);
  return seconds * 1000 + Math.floor(microseconds / 1000);
}
