import { createHash, timingSafeEqual } from "node:crypto";
import type { FastifyInstance } from "fastify";

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** The token of `Bearer`, or the password of `Basic`, which a browser can ask its user for. */
function tokenIn(authorization = ""): string {
  const [, scheme = "", credentials = ""] = /^(\S+) +(.*)$/.exec(authorization) ?? [];
  if (scheme.toLowerCase() === "basic")
    return Buffer.from(credentials, "base64")
      .toString()
      .replace(/^[^:]*:/, "");
  return scheme.toLowerCase() === "bearer" ? credentials : "";
}

/** With a token, everything but /health needs it. Without one, only this machine's own names are answered. */
export function guard(app: FastifyInstance, token: string | undefined): void {
  const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();
  const expected = token === undefined ? undefined : digestOf(token);
  app.addHook("onRequest", ({ headers, hostname, routeOptions }, reply, done) => {
    if (routeOptions.url === "/health") return done();
    // Otherwise a web page could reach the service by pointing its own name at 127.0.0.1.
    if (!expected && !isLoopback(hostname))
      return void reply
        .code(403)
        .send({ message: "This service answers only at localhost. Give it a token to use another name." });
    if (!expected || timingSafeEqual(digestOf(tokenIn(headers.authorization)), expected)) return done();
    reply
      .code(401)
      .header("www-authenticate", 'Basic realm="The token is the password"')
      .send({ message: "Send the token as Authorization: Bearer TOKEN." });
  });
}
