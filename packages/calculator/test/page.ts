// The calculator as its user meets it: controls by their labels, and figures by the words beside them.
import { loadModel, train } from "@islet/recipes";
import { expect } from "vitest";
import { browsing } from "../../../test/browser.ts";
import { serve } from "../../../test/serving.ts";

export const WAIT = { timeout: 30_000 };
export const percent = (risk) => `${(100 * risk).toFixed(1)}%`;
export const spanText = (risks) => `${percent(Math.min(...risks))} to ${percent(Math.max(...risks))}`;

export async function modelOf(rows, options) {
  const { onnx } = await train(rows, {
    target: "y",
    model: "logistic",
    evaluate: false,
    jobs: 1,
    ...options,
  });
  return { onnx, ...(await loadModel(onnx)) };
}

function calculatorIn(page) {
  const field = (name) => page.getByLabel(name, { exact: true });
  const result = () => page.getByRole("region", { name: /^Risk/ }).innerText();
  return {
    page,
    field,
    result,
    shows: (text) => expect.poll(result, WAIT).toContain(text),
    showsRisk: (risk) =>
      expect.poll(() => page.getByRole("status").first().innerText(), WAIT).toBe(percent(risk)),
    confirm: () => page.getByRole("checkbox", { name: "It is right" }).check(),
    async enter(patient) {
      for (const [name, value] of Object.entries(patient)) {
        const isList = await field(name).evaluate(({ tagName }) => tagName === "SELECT");
        await field(name)[isList ? "selectOption" : "fill"](String(value ?? ""));
      }
    },
    /** The copy, and the printout. That must fill one page, on both usual sizes of paper. */
    async records() {
      await page.context().grantPermissions(["clipboard-read"]);
      await page.getByRole("button", { name: "Copy" }).click();
      const copied = await page.evaluate("navigator.clipboard.readText()");
      await page.emulateMedia({ media: "print" });
      const printed = await page.innerText("body");
      for (const format of ["A4", "Letter"])
        expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
      await page.emulateMedia({ media: "screen" });
      return { copied, printed };
    },
  };
}

/** Returns a function that serves a model, and opens its calculator. */
export function calculators() {
  const inPage = browsing();
  return async ({ onnx }, use, options) => {
    const service = await serve(onnx, { port: 0, ...options });
    await inPage(service.url, (page) => use(calculatorIn(page))).finally(service.close);
  };
}
