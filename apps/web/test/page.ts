// The workbench as its user meets it: controls by their labels, and figures by the words beside them.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { csvOfRecords } from "@islet/tables/csv";
import { workbenchPage } from "@islet/web";
import { afterAll, beforeAll, expect } from "vitest";
import { browsing } from "../../../test/browser.ts";

export const WAIT = { timeout: 30_000 };
export const csvOf = (rows) => [...csvOfRecords(rows)].join("");

/** Runs in the page. It keeps back calls of one name to the workers, so that a test can act while they are under way. */
function holdCalls(name) {
  const { postMessage, terminate } = Worker.prototype;
  const calls = { count: 0, ended: 0, held: [] };
  Worker.prototype.postMessage = function (...parts) {
    const isHeld = parts[0]?.path?.[0] === name;
    calls.count += Number(isHeld);
    if (isHeld && calls.held) calls.held.push(() => postMessage.apply(this, parts));
    else postMessage.apply(this, parts);
  };
  Worker.prototype.terminate = function () {
    calls.ended++;
    terminate.call(this);
  };
  window.calls = calls;
}

function workbenchIn(page) {
  const field = (name) => page.getByLabel(name, { exact: true }).filter({ visible: true });
  const press = (name) => page.getByRole("button", { name }).first().click();
  const text = () => page.innerText("#app");
  return {
    page,
    field,
    press,
    text,
    shows: (part) => expect.poll(text, WAIT).toContain(part),
    unfold: (summary) => page.locator("summary", { hasText: summary }).click(),
    upload: (label, name, content) =>
      page
        .getByLabel(label)
        .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) }),
    async downloaded(button) {
      const [download] = await Promise.all([page.waitForEvent("download"), press(button)]);
      return readFileSync(await download.path());
    },
    /** Each run's cells, by their headings. */
    runs: () =>
      page.$$eval("table.runs tr", ([head, ...rows]) =>
        rows.map((row) =>
          Object.fromEntries(
            Array.from(row.cells, (cell, at) => [head.cells[at].textContent, cell.textContent]),
          ),
        ),
      ),
    hold: (name) => page.evaluate(holdCalls, name),
    calls: (what) => page.evaluate(`calls.${what}`),
    release: () => page.evaluate("calls.held.forEach((send) => send()); calls.held = undefined"),
    asksBeforeLeaving: () =>
      page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true }))),
  };
}

/** Returns a function that opens the workbench from disk. */
export function workbenches() {
  const inPage = browsing();
  let folder: string;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "islet-"));
    writeFileSync(join(folder, "workbench.html"), await workbenchPage());
  });
  afterAll(() => rmSync(folder, { recursive: true }));
  return (use) =>
    inPage(pathToFileURL(join(folder, "workbench.html")).href, (page) => use(workbenchIn(page)));
}
