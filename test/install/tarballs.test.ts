import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { chromium } from "playwright-core";
import { publint } from "publint";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CHROMIUM } from "../browsers.ts";
import { hasRedis, startRedis } from "../redis.ts";
import { closureOf, PACKAGES, ROOT } from "../workspace.ts";
import { blocksOf, runExamples } from "./examples.ts";
import { emptyProject, NODES, run, shell, temporaryFolder, USER_ENVIRONMENT } from "./project.ts";

const scratch = temporaryFolder();
const tarballOf = (name) =>
  join(
    ROOT,
    "tarballs",
    `${name.slice(1).replace("/", "-")}-${PACKAGES.find((one) => one.name === name).version}.tgz`,
  );

async function installed(folder, name, flags) {
  const project = emptyProject(join(scratch, folder));
  await shell(
    `npm install --no-audit ${flags} ${closureOf(name)
      .map((own) => `"${tarballOf(own)}"`)
      .join(" ")}`,
    project,
  );
  return project;
}
const binIn = (project) => join(project, "node_modules/@islet/cli/bin/islet.js");

test.each(PACKAGES)("publint finds no fault in $name", async ({ name }) => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarballOf(name))).buffer },
    level: "warning",
  });
  expect(messages).toEqual([]);
});

test.each(["oracles", "feature-selection"])("@islet/%s alone trains, evaluates and exports", async (name) => {
  const project = await installed(name, `@islet/${name}`, "--omit=optional");
  const page = join(project, "node_modules/@islet", name, "README.md");
  const [imports] = blocksOf(page)
    .filter(({ language }) => language === "ts")
    .map(({ code }) => code.match(/@islet\/[\w-]+/g));
  expect(new Set(imports)).toEqual(new Set([`@islet/${name}`]));
  await runExamples(page, project);
  expect(existsSync(join(project, "model.onnx"))).toBe(true);
});

test("a plain install runs the main job, with the native engine or without", async () => {
  const project = await installed("plain", "@islet/cli", "");
  await shell("npx --no islet simulate --rows 200 --out cohort.csv", project);
  await shell("npx --no islet train cohort.csv --target diabetes --folds 3", project);
  const { stdout, stderr } = await shell(
    "npx --no islet predict islet-out/model.onnx cohort.csv --json",
    project,
  );
  expect(JSON.parse(stdout).risks).toHaveLength(200);
  // Its install script needs more than the registry, so npm keeps the native engine only where it can reach that.
  expect(stderr.includes("onnxruntime-web")).toBe(
    !existsSync(join(project, "node_modules/onnxruntime-node")),
  );
});

describe("with the README's flag", () => {
  let project: string;
  /** A folder in the project, with the files that the README's first example leaves. */
  function folderFor(name) {
    cpSync(join(project, "start"), join(project, name), { recursive: true });
    return join(project, name);
  }

  beforeAll(async () => {
    project = await installed("native", "@islet/cli", "--onnxruntime-node-install=skip");
    const start = join(project, "start");
    mkdirSync(start);
    await run(process.execPath, [binIn(project), ..."simulate --out cohort.csv".split(" ")], start);
    await run(
      process.execPath,
      [binIn(project), ..."train cohort.csv --target diabetes --folds 2".split(" ")],
      start,
    );
  });

  test.each(NODES)("%s runs the main job on the native engine", async (node) => {
    const folder = folderFor(`node-${NODES.indexOf(node)}`);
    await run(
      node,
      [binIn(project), ..."train cohort.csv --target diabetes --folds 3 --out here".split(" ")],
      folder,
    );
    const predictions = await Promise.all(
      ["here", "islet-out"].map((out) =>
        run(node, [binIn(project), "predict", `${out}/model.onnx`, "cohort.csv", "--json"], folder),
      ),
    );
    const [here, there] = predictions.map(({ stdout }) => JSON.parse(stdout));
    expect(here.notices).toEqual([]);
    expect(here.risks).toEqual(there.risks.map((risk) => expect.closeTo(risk, 3)));
  });

  const manual = readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name));
  const readmes = PACKAGES.map(({ folder }) =>
    join(basename(join(folder, "..")), basename(folder), "README.md"),
  );
  const FROM_NOTHING = ["README.md", join("docs", "tutorial.md"), ...readmes];

  test.for(
    ["README.md", ...manual, ...readmes].filter(
      (page) => readmes.includes(page) || blocksOf(join(ROOT, page)).length > 0,
    ),
  )("the code of %s runs", async (page, { skip }) => {
    const name = page.replace(/\W/g, "-");
    const folder = FROM_NOTHING.includes(page) ? emptyProject(join(project, name)) : folderFor(name);
    if (page.includes("queue")) {
      if (!hasRedis) skip();
      const redis = await startRedis();
      onTestFinished(redis.stop);
      USER_ENVIRONMENT.QUEUE = redis.url;
    }
    expect(await runExamples(join(ROOT, page), folder, binIn(project))).toBeGreaterThan(0);
  });

  test("those examples, and every package's types, pass the type checker", async () => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      module: "nodenext",
      target: "es2023",
      types: ["node"],
      typeRoots: [join(ROOT, "node_modules/@types")],
    };
    writeFileSync(
      join(project, "tsconfig.json"),
      JSON.stringify({ compilerOptions: { ...compilerOptions, allowJs: true }, include: ["*/example*.ts"] }),
    );
    const { stdout } = await run(
      process.execPath,
      [join(ROOT, "node_modules/typescript/bin/tsc"), "--listFiles"],
      project,
    );
    expect(stdout).toContain("@islet/oracles/dist/index.d.ts");
  });

  const exampleIn = (language) =>
    blocksOf(join(ROOT, "docs/model-file.md")).find((block) => block.language === language).code;
  async function firstRisk(folder) {
    const { stdout } = await run(
      process.execPath,
      [binIn(project), ..."predict islet-out/model.onnx cohort.csv --json".split(" ")],
      folder,
    );
    return JSON.parse(stdout).risks[0];
  }

  test.skipIf(!process.env.ISLET_PYTHON)("the Python example gives Islet's risks", async () => {
    const folder = folderFor("python");
    const { stdout } = await run(process.env.ISLET_PYTHON, ["-c", exampleIn("python")], folder);
    expect(Number(stdout)).toBeCloseTo(await firstRisk(folder), 5);
  });

  test.skipIf(!process.env.ISLET_PYTHON)("so does that for histories", async () => {
    const [page, folder] = [join(ROOT, "docs/visits.md"), folderFor("histories")];
    await runExamples(page, folder, binIn(project));
    const { code } = blocksOf(page).find(({ language }) => language === "python");
    const { stdout } = await run(process.env.ISLET_PYTHON, ["-c", code], folder);
    const [, first] = readFileSync(join(folder, "history-risks.csv"), "utf8").split("\n");
    expect(Number(stdout)).toBeCloseTo(Number(first), 5);
  });

  test.skipIf(!CHROMIUM)("so does the browser example", async () => {
    const folder = folderFor("browser");
    writeFileSync(join(folder, "index.html"), exampleIn("html"));
    const TYPES = { html: "text/html", mjs: "text/javascript", wasm: "application/wasm" };
    const server = createServer(({ url }, response) => {
      const path = join(url.startsWith("/node_modules") ? ROOT : folder, url);
      response.setHeader("content-type", TYPES[url.split(".").at(-1)] ?? "application/octet-stream");
      response.end(existsSync(path) ? readFileSync(path) : "");
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const browser = await chromium.launch({ executablePath: CHROMIUM });
    onTestFinished(() => browser.close().then(() => server.close()));
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
    expect(Number(await page.locator("output:not(:empty)").textContent({ timeout: 120_000 }))).toBeCloseTo(
      await firstRisk(folder),
      5,
    );
  });
});
