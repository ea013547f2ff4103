// The calculator's behaviour. A risk on the screen always belongs to the values beside it.
import type { Assessment } from "../assess.ts";
import { isBlank, type Value } from "../typical.ts";
import { nameOf } from "../wording.ts";
import { keepOneValue, readEntries } from "./entries.ts";
import { element, fields, schema } from "./model.ts";
import { resultText, showNoRisk, showRisk } from "./result.ts";

/** A fault that may pass, such as a service that does not answer. */
export class Unreachable extends Error {}

/** `stale` is aborted when the values change. */
export type Assessor = (patient: readonly Value[], stale: AbortSignal) => Promise<Assessment>;

const RETRY_MILLISECONDS = 2000;
/** A published equation fills nothing in, unless it says how. */
const mayBeBlank = JSON.stringify([schema.derived, schema.equation]).includes('"operator":"missing"');

async function calculate(assess: Assessor, stale: AbortSignal): Promise<void> {
  const entries = readEntries();
  const faults = entries.flatMap(({ field, fault, query, isConfirmed }) => {
    if (fault) return `${nameOf(field)}: ${fault}`;
    return query && !isConfirmed
      ? `${nameOf(field)}: ${query} If it is right, confirm it under the field.`
      : [];
  });
  if (faults.length > 0) return showNoRisk(`No risk is given. ${faults.join(" ")}`, true);
  const patient = entries.map(({ value }) => value);
  const needed = entries.filter(({ value }) => schema.equation && isBlank(value) && !mayBeBlank);
  if (needed.length > 0) return showNoRisk(`Fill in ${needed.map(({ field }) => nameOf(field)).join(", ")}.`);
  if (patient.filter(isBlank).length > fields.length / 2)
    return showNoRisk(`Fill in at least ${Math.ceil(fields.length / 2)} of the ${fields.length} fields.`);

  showNoRisk("Calculating…");
  while (!stale.aborted) {
    try {
      const assessment = await assess(patient, stale);
      if (!stale.aborted) showRisk(assessment, entries);
      return;
    } catch (error) {
      if (!stale.aborted) showNoRisk(`No risk is given. ${(error as Error).message}`, true);
      if (!(error instanceof Unreachable)) return;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}

/** The clipboard's own interface is absent from a page that is served without TLS. */
function copy(): void {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", resultText());
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  element("copied").textContent = document.execCommand("copy") ? "Copied." : "The browser did not allow it.";
  document.removeEventListener("copy", fill);
}

export function start(assess: Assessor): void {
  const [form] = document.forms;
  let latest: AbortController | undefined;
  function update(): void {
    latest?.abort();
    latest = new AbortController();
    void calculate(assess, latest.signal);
  }
  form.addEventListener("input", ({ target }) => {
    keepOneValue(target as HTMLInputElement);
    update();
  });
  // Part of a date fires no input event.
  form.addEventListener("keyup", ({ target }) => (target as HTMLInputElement).type === "date" && update());
  // A value must not count from inside a box that is closed.
  for (const box of form.querySelectorAll("details"))
    box.addEventListener("toggle", () => {
      const other = box.querySelector("input");
      if (box.open || !other?.value) return;
      other.value = "";
      update();
    });
  form.addEventListener("submit", (event) => event.preventDefault());
  element("clear").addEventListener("click", () => {
    form.reset();
    update();
    element("field-0").focus();
  });
  element("copy").addEventListener("click", copy);
  element("print").addEventListener("click", () => window.print());
  window.addEventListener("pageshow", ({ persisted }) => persisted && update());
  update();
}
