import { servedPage } from "@islet/calculator";
import { InputError, printable } from "@islet/core/errors";
import type { Labels } from "@islet/core/schema";
import { loadModel } from "@islet/runtime";
import Fastify, { type FastifyError, type FastifyInstance } from "fastify";
import { guard, isLoopback } from "./access.ts";
import { openApi } from "./open-api.ts";
import { answerer } from "./predictions.ts";
import { stopperOf } from "./shutdown.ts";

export interface ServeOptions {
  /** The default is 127.0.0.1. Any address but loopback needs a token. */
  readonly host?: string;
  /** The default is 8080; 0 takes any free port. */
  readonly port?: number;
  readonly token?: string;
  /** The most bytes in a request's body. */
  readonly bodyLimit?: number;
  /** How long a request may take to arrive. The default is 30. */
  readonly requestSeconds?: number;
  /** How long closing waits for the requests in hand. The default is 5. */
  readonly closeSeconds?: number;
  readonly labels?: Labels;
  /** Takes a line for each failed request. It never holds a patient's value. */
  readonly onLog?: (line: string) => void;
}

export interface Service {
  readonly url: string;
  /** Finishes the requests in hand, within `closeSeconds`, and then stops. */
  close(): Promise<void>;
}

const LEAST_TOKEN_LENGTH = 16;

function answerErrors(app: FastifyInstance, onLog: (line: string) => void): void {
  app.setErrorHandler((error: FastifyError, { method, routeOptions }, reply) => {
    const status = error instanceof InputError ? 400 : (error.statusCode ?? 500);
    // Neither the message nor the address is logged, since either could quote a value.
    onLog(`${method} ${routeOptions.url ?? "(no route)"} ${status} ${error.code ?? error.name}`);
    reply.code(status).send({ message: status < 500 ? error.message : "The model could not run." });
  });
}

/** Starts an HTTP service for a saved model. */
export async function serve(file: string | Uint8Array, options: ServeOptions = {}): Promise<Service> {
  const { host = "127.0.0.1", port = 8080, token, bodyLimit = 1_000_000, onLog = () => {} } = options;
  if (token === undefined ? !isLoopback(host) : token.length < LEAST_TOKEN_LENGTH) {
    throw new InputError(
      `To listen on ${printable(host)}, set ISLET_TOKEN to a secret of at least ${LEAST_TOKEN_LENGTH} characters.`,
    );
  }
  const { requestSeconds = 30, closeSeconds = 5 } = options;
  const model = await loadModel(file);
  const page = servedPage(model.metadata, model.fingerprint, options.labels);
  const answer = answerer(model);

  const requestTimeout = Math.round(1000 * requestSeconds);
  // A column may be called __proto__. Rows are only ever read by their own keys.
  const app = Fastify({
    bodyLimit,
    requestTimeout,
    // Node waits for the longer of its two timeouts, and by default looks only twice a minute.
    http: { requestTimeout, headersTimeout: requestTimeout, connectionsCheckingInterval: 500 },
    onProtoPoisoning: "ignore",
    onConstructorPoisoning: "ignore",
  });
  guard(app, token);
  answerErrors(app, onLog);
  const stop = stopperOf(app, closeSeconds);
  app.post("/predict", ({ body }) => answer(body));
  app.get("/health", () => ({ status: "ok" }));
  app.get("/openapi.json", () => openApi(model.metadata, token !== undefined));
  app.get("/", (_, reply) =>
    reply.type("text/html; charset=utf-8").header("cache-control", "no-store").send(page),
  );

  const url = await app.listen({ host, port }).catch(async (error: FastifyError) => {
    await model.close();
    throw new InputError(
      `Cannot listen on ${printable(host)}, port ${port} (${error.code}). Choose another with \`host\` or \`port\`.`,
    );
  });
  return {
    url,
    async close() {
      await stop();
      await model.close();
    },
  };
}
