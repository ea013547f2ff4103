import { createHash } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { loadModel, train } from "@islet/recipes";
import { afterAll, expect, test } from "vitest";
import { batching } from "../src/batching.ts";
import { calculatorPage, serve } from "../src/index.ts";

const rows = Array.from({ length: 120 }, (_, at) => ({
  age: 30 + ((at * 7) % 50),
  sex: at % 2 ? "F" : "M",
  ill: Number((at * 7) % 50 > 20 + (at % 9)),
}));
const fileOf = async (options) =>
  (await train(rows, { target: "ill", known: ["age"], model: "logistic", evaluate: false, ...options })).onnx;
const file = await fileOf({});
const log = [];
const service = await serve(file, { port: 0, bodyLimit: 20_000, onLog: (line) => log.push(line) });
afterAll(service.close);

const post = (body, { url } = service, headers = {}) =>
  fetch(`${url}/predict`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });

test("concurrent callers each get their own patient's risk, as predict gives it", async () => {
  const patients = [...rows.slice(0, 40), { age: null, sex: null }];
  const model = await loadModel(file);
  const answers = await Promise.all(patients.map(async (row) => (await post({ rows: [row] })).json()));
  expect(answers.flatMap(({ risks }) => risks)).toEqual((await model.predict(patients)).risks);
  await model.close();
});

test.each([
  [{ rows: [{ age: "secret", sex: "F" }] }, 400, /"age" must be a number/],
  [{ rows: [{ sex: "secret" }] }, 400, /has no "age"/],
  [{ age: 50 }, 400, /rows/],
  ['{"rows": secret', 400, /JSON/],
  [{ rows: Array(2000).fill({ age: 1, sex: "secret" }) }, 413, /too large/],
])("a bad request is refused, and its values are not logged (%#)", async (body, status, message) => {
  const response = await post(body);
  expect([response.status, (await response.json()).message]).toEqual([
    status,
    expect.stringMatching(message),
  ]);
  expect(log.at(-1)).toContain(String(status));
  expect(log.join()).not.toContain("secret");
});

test("it describes itself", async () => {
  expect(await (await fetch(`${service.url}/health`)).json()).toEqual({ status: "ok" });
  const { paths } = await (await fetch(`${service.url}/openapi.json`)).json();
  expect(
    paths["/predict"].post.requestBody.content["application/json"].schema.properties.rows.items.required,
  ).toEqual(["age", "sex"]);
});

test("without a token it listens on loopback, and answers only to its names", async () => {
  expect(service.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  await expect(serve(file, { host: "0.0.0.0", port: 0 })).rejects.toThrow(/ISLET_TOKEN/);
  const response = await new Promise((resolve) =>
    request(service.url, { headers: { host: "other.example" } }, resolve).end(),
  );
  expect(response.resume().statusCode).toBe(403);
});

test("a token guards everything but /health", async () => {
  const token = "sixteen-or-more-characters";
  const guarded = await serve(file, { port: 0, token });
  const asked = [
    ...[`Bearer ${token}`, `Basic ${btoa(`any:${token}`)}`, "Bearer wrong", ""].map((authorization) =>
      post({ rows: [] }, guarded, { authorization }),
    ),
    fetch(guarded.url),
    fetch(`${guarded.url}/health`),
  ];
  expect((await Promise.all(asked)).map(({ status }) => status)).toEqual([200, 200, 401, 401, 401, 200]);
  await guarded.close();
});

test("a request in hand is finished on shutdown", async () => {
  const own = await serve(file, { port: 0 });
  const sent = request(`${own.url}/predict`, {
    method: "POST",
    headers: { "content-type": "application/json", expect: "100-continue" },
  });
  await new Promise((resolve) => sent.once("continue", resolve).flushHeaders());
  const closed = own.close();
  const response = await new Promise((resolve) =>
    sent.once("response", resolve).end(JSON.stringify({ rows })),
  );
  expect(JSON.parse((await response.toArray()).join("")).risks).toHaveLength(rows.length);
  await closed;
});

async function socketTo({ url }, text) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
  await once(socket, "connect");
  socket.write(text);
  // The server has taken the connection by the time that it answers a later one.
  await fetch(`${url}/health`);
  return socket;
}
const HALF =
  "POST /predict HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\ncontent-length: 99\r\n\r\n{";

test.each([
  ["an idle connection", "", 3600],
  ["half a body", HALF, 0.2],
])("%s does not hold up the shutdown", async (_kind, text, closeSeconds) => {
  const own = await serve(file, { port: 0, closeSeconds });
  const socket = await socketTo(own, text);
  await Promise.all([own.close(), once(socket.resume(), "close")]);
  expect(socket.destroyed).toBe(true);
});

test("a request that never ends is timed out", { timeout: 15_000 }, async () => {
  const own = await serve(file, { port: 0, requestSeconds: 0.3 });
  expect(String(await once(await socketTo(own, HALF), "data"))).toContain("408");
  await own.close();
});

test("an answer names the missing and unfamiliar columns, and its model", async () => {
  const fingerprint = createHash("sha256").update(file).digest("hex");
  const patients = [
    { age: 1968, sex: null },
    { age: null, sex: "X" },
  ];
  expect(await (await post({ rows: patients, fingerprint })).json()).toMatchObject({
    gaps: [["sex"], ["age"]],
    unfamiliar: [["age"], ["sex"]],
    fingerprint,
  });
  expect((await post({ rows: patients, fingerprint: "other" })).status).toBe(409);
});

test("labels of a column that the table did not have are refused", async () => {
  await expect(calculatorPage(file, { labels: { aeg: { label: "Age" } } })).rejects.toThrow(
    'The labels name "aeg"',
  );
});

test("requests that arrive together share a run, and a bad one fails alone", async () => {
  const runs = [];
  const predict = batching(async (values) => {
    runs.push(values);
    if (values.includes(0)) throw new Error("bad");
    return values.map((value) => -value);
  });
  expect(await Promise.all([predict([1]), predict([2, 3])])).toEqual([[-1], [-2, -3]]);
  expect(runs).toEqual([[1, 2, 3]]);
  expect(await Promise.allSettled([predict([0]), predict([4])])).toMatchObject([
    { status: "rejected" },
    { value: [-4] },
  ]);
});

test("a page is made of a model that stores patients only when that is allowed", async () => {
  const stored = await fileOf({ model: "knn", allowPatientRows: true });
  await expect(calculatorPage(stored)).rejects.toThrow(/`allowPatientRows`/);
  expect(await calculatorPage(stored, { allowPatientRows: true })).toContain("not a medical device");
});
