import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { train } from "@islet/recipes";
import { evaluationReport } from "@islet/report";
import { calculatorPage, serve } from "@islet/serve";
import { workbenchPage } from "@islet/web";
import { expect, test } from "vitest";
import { patientsWith } from "../../../test/patients.ts";
import { ROOT } from "../../../test/workspace.ts";

const { onnx, evaluation } = await train(patientsWith(), { target: "y", model: "logistic", folds: 2 });

/** The text of each notice, by its package's name. */
function noticesIn(page) {
  const footer = page.slice(page.indexOf("</main>"), page.indexOf("</footer>"));
  return Object.fromEntries(
    Array.from(footer.matchAll(/<b>(\S+) [\d.]+<\/b><\/p><pre>(.*?)<\/pre>/gs), ([, name, text]) => [
      name,
      text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    ]),
  );
}

function licenceOf(name) {
  const folder = ["node_modules", "node_modules/.pnpm/node_modules"]
    .map((own) => join(ROOT, own, name))
    .find(existsSync);
  const file = readdirSync(folder).find((own) => /^licen/i.test(own));
  return readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim();
}

const RUNTIME = /Copyright \(c\) Microsoft Corporation.*Permission is hereby granted.*protobuf.*Eigen/is;

test("the report carries the notices of what draws its figures, and no others", () => {
  const notices = noticesIn(evaluationReport(evaluation));
  for (const name of ["@observablehq/plot", "d3-scale"]) expect(notices[name]).toBe(licenceOf(name));
  expect(notices).not.toHaveProperty("onnxruntime-web");
});

test("both calculators carry theirs, and the offline one ONNX Runtime's", async () => {
  const service = await serve(onnx, { port: 0 });
  const served = noticesIn(await (await fetch(service.url)).text().finally(service.close));
  const offline = noticesIn(await calculatorPage(onnx));
  for (const notices of [served, offline]) {
    expect(notices.zod).toBe(licenceOf("zod"));
    // This one's licence is only in its README.
    expect(notices.seedrandom).toMatch(/David Bau.*Permission is hereby granted/s);
  }
  expect(offline["onnxruntime-web"]).toMatch(RUNTIME);
  expect(served).not.toHaveProperty("onnxruntime-web");
});

test("the workbench carries those of its page, its workers, its kernels and the pages that it writes", async () => {
  const notices = noticesIn(await workbenchPage());
  for (const name of ["preact", "comlink", "@e965/xlsx", "hyparquet", "d3-scale", "assemblyscript"])
    expect(notices[name]).toContain(licenceOf(name));
  expect(notices["onnxruntime-web"]).toMatch(RUNTIME);
});
