// The calculator that `serve` sends. It asks the server for risks, so the model file never leaves that.
import { isBlank } from "../typical.ts";
import { valueText } from "../wording.ts";
import { fields, fingerprint } from "./model.ts";
import { start, Unreachable } from "./start.ts";

const PATIENCE_MILLISECONDS = 5000;
const LOST = "The service does not answer. This page will keep trying.";

/** The page has had every unusual value confirmed already. */
const numeric = fields.map(({ name }) => name);

start(async (patient, stale) => {
  const cells = fields.map((field, at) => {
    const value = patient[at];
    if (isBlank(value)) return [field.name, null];
    return [field.name, field.type === "number" && field.date ? valueText(field, value) : value];
  });
  const request = new AbortController();
  const abort = (): void => request.abort();
  stale.addEventListener("abort", abort);
  setTimeout(abort, PATIENCE_MILLISECONDS);
  // Built from its parts, since fetch refuses an address that holds a password.
  const [status, answer] = await fetch(new URL("predict", location.origin + location.pathname), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ rows: [Object.fromEntries(cells)], fingerprint, explain: true, numeric }),
    signal: request.signal,
  })
    .then(async (response) => [response.status, await response.json()])
    .catch(() => Promise.reject(new Unreachable(LOST)));
  if (status > 500) throw new Unreachable(LOST);
  if (status === 409) throw new Error("The service now runs another model. Reload this page.");
  if (status !== 200) throw new Error(answer.message);
  return answer.explanation;
});
