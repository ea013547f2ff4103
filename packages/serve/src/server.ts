import { InputError, type Labels, printable } from "@islet/core";
import { loadModel, type Patient } from "@islet/recipes";
import Fastify, { type FastifyError, type FastifyInstance } from "fastify";
import { guard, isLoopback } from "./access.ts";
import { batching } from "./batching.ts";
import { bundled, relabelled } from "./calculator.ts";
import { calculatorDocument } from "./form.ts";
import { checkedRows, requestSchema } from "./rows.ts";

export interface ServeOptions {
  /** The default is 127.0.0.1. Any address but loopback needs a token. */
  readonly host?: string;
  /** The default is 8080; 0 takes any free port. */
  readonly port?: number;
  readonly token?: string;
  /** The most bytes in a request's body. */
  readonly bodyLimit?: number;
  readonly labels?: Labels;
  /** Takes a line for each failed request. It never holds a patient's value. */
  readonly onLog?: (line: string) => void;
}

export interface Service {
  readonly url: string;
  /** Finishes the requests in hand, and then stops. */
  close(): Promise<void>;
}

const LEAST_TOKEN_LENGTH = 16;
const REQUEST_MILLISECONDS = 30_000;

function openApi(body: object, secured: boolean): object {
  const json = (description: string, properties: object): object => ({
    description,
    content: { "application/json": { schema: { type: "object", properties } } },
  });
  const refusal = (description: string): object => json(description, { message: { type: "string" } });
  const responses = {
    200: json("One risk for each row, in order", { risks: { type: "array", items: { type: "number" } } }),
    400: refusal("A row does not fit the model's schema"),
    413: refusal("The body is too large"),
  };
  return {
    openapi: "3.1.0",
    info: { title: "Islet risk model", version: "1" },
    paths: {
      "/predict": {
        post: {
          requestBody: { required: true, content: { "application/json": { schema: body } } },
          responses,
          security: secured ? [{ token: [] }] : [],
        },
      },
      "/health": { get: { responses: { 200: json("The service is up", { status: { const: "ok" } }) } } },
    },
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}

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
  const model = await loadModel(file);
  const metadata = relabelled(model.metadata, options.labels);
  const { fields } = metadata.schema;
  const page = calculatorDocument(metadata, bundled("remote"));
  const predict = batching(async (rows: readonly Patient[]) => (await model.predict(rows)).risks);

  // A column may be called __proto__. Rows are only ever read by their own keys.
  const app = Fastify({
    bodyLimit,
    requestTimeout: REQUEST_MILLISECONDS,
    onProtoPoisoning: "ignore",
    onConstructorPoisoning: "ignore",
  });
  guard(app, token);
  answerErrors(app, onLog);
  let closing = false;
  app.post("/predict", async ({ body }, reply) => {
    const rows = checkedRows(body, fields);
    const risks = await predict(rows);
    // Or a client that keeps its connection open would hold up the shutdown.
    if (closing) reply.header("connection", "close");
    return { risks };
  });
  app.get("/health", () => ({ status: "ok" }));
  app.get("/openapi.json", () => openApi(requestSchema(fields), token !== undefined));
  app.get("/", (_, reply) => reply.type("text/html; charset=utf-8").send(page));

  const url = await app.listen({ host, port }).catch(async (error: FastifyError) => {
    await model.close();
    throw new InputError(
      `Cannot listen on ${printable(host)}, port ${port} (${error.code}). Choose another with --host or --port.`,
    );
  });
  return {
    url,
    async close() {
      closing = true;
      await app.close();
      await model.close();
    },
  };
}
