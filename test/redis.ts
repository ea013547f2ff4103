import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { vi } from "vitest";

export const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;
export const PATIENCE = { timeout: 60_000, interval: 20 };

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A Redis of the test's own on loopback, which saves nothing. `settings` takes the port. */
export async function startRedis(settings = (port) => ["--port", port], wanted = undefined) {
  const port = wanted ?? (await freePort());
  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--save", "", ...settings(String(port))]);
  const exited = once(server, "exit");
  let log = "";
  server.stdout.on("data", (text) => {
    log += text;
  });
  await vi.waitUntil(() => /ready to accept/i.test(log), PATIENCE);
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    ask: (...command) =>
      execFileSync("redis-cli", ["-p", String(port), ...command], { encoding: "utf8" }).trim(),
    async stop() {
      server.kill("SIGKILL");
      await exited;
    },
  };
}
