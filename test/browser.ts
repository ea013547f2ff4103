import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { CHROMIUM } from "./browsers.ts";

export const PHONE_WIDTH = 375;

/** Returns a function that opens a page at phone width, and afterwards checks that it fits, is accessible, and called no one else. */
export function browsing() {
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM });
  }, 60_000);
  afterAll(() => browser?.close());

  return async (url, use) => {
    const page = await browser.newPage({ viewport: { width: PHONE_WIDTH, height: 800 } });
    const complaints = [];
    page.on(
      "console",
      (message) => message.text().startsWith("Failed to load") || complaints.push(message.text()),
    );
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on(
      "request",
      (request) =>
        [url, "blob:"].some((own) => request.url().startsWith(own)) || complaints.push(request.url()),
    );
    await page.goto(url);
    await use(page);
    expect(await page.evaluate("[window.hacked, document.documentElement.scrollWidth]")).toEqual([
      undefined,
      PHONE_WIDTH,
    ]);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    expect([...complaints, ...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)]).toEqual([]);
    await page.close();
  };
}
