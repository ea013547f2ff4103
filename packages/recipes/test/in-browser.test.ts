import { fileURLToPath } from "node:url";
import { simulate, train } from "@islet/recipes";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { CHROMIUM } from "../../../test/browsers.ts";

test.skipIf(!CHROMIUM)("the library bundles for a browser, and trains there as it does here", async () => {
  const { outputFiles } = await build({
    stdin: {
      contents: 'export { train } from "@islet/recipes"',
      resolveDir: fileURLToPath(new URL("..", import.meta.url)),
    },
    bundle: true,
    globalName: "islet",
    logLevel: "error",
    write: false,
  });
  const patients = simulate({ rows: 200 });
  const csv = [Object.keys(patients[0]), ...patients.map(Object.values)].join("\n");
  const options = {
    target: "diabetes",
    model: "gru",
    set: { epochs: 3 },
    backend: "wasm",
    folds: 2,
    jobs: 1,
  };

  const browser = await chromium.launch({ executablePath: CHROMIUM });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  const there = await page.evaluate(
    async ([text, own]) =>
      (await globalThis.islet.train(new TextEncoder().encode(text), own)).evaluation.models[0].metrics.logLoss
        .value,
    [csv, options],
  );
  expect(there).toBeCloseTo((await train(patients, options)).evaluation.models[0].metrics.logLoss.value, 6);
});
