import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { manifestIn, PACKAGES, ROOT } from "../workspace.ts";
import { blocksOf } from "./examples.ts";
import { emptyProject, NODES, run, shell, temporaryFolder, USER_ENVIRONMENT } from "./project.ts";

const scratch = temporaryFolder();
const repository = join(scratch, "repository");
// The first install builds from nothing, and the second takes its builds.
USER_ENVIRONMENT.TURBO_CACHE_DIR = join(scratch, "builds");

/** The working tree as a repository, so that changes are tested before they are committed. */
beforeAll(async () => {
  const { stdout } = await run("git", ["ls-files", "--cached", "--others", "--exclude-standard"], ROOT);
  for (const file of stdout.split("\n").filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(repository, file));
  await shell(
    "git init -q -b main && git add -A && git -c user.name=test -c user.email=test@example.org commit -q -m test",
    repository,
  );
});

const url = `git+${pathToFileURL(repository)}`;

test("the README's commands install from git, with the native engine", async () => {
  const lines = blocksOf(join(ROOT, "README.md")).flatMap(({ code }) => code.split("\n"));
  const [pack, install] = lines.filter((text) => /^npm (pack|install)/.test(text));
  const prefix = join(scratch, "global");
  await shell(pack.replace(/git\+\S+/, url), scratch);
  await shell(`${install} --prefix "${prefix}"`, scratch);
  const windows = process.platform === "win32";
  const home = join(prefix, windows ? "" : "lib");

  await shell(`"${join(prefix, windows ? "" : "bin", "islet")}" simulate --out cohort.csv`, scratch);
  for (const node of NODES) {
    const islet = (command) =>
      run(node, [join(home, "node_modules/islet/dist/islet.js"), ...command.split(" ")], scratch);
    await islet("train cohort.csv --target diabetes --folds 5 --force --jobs 2");
    await islet("calculator islet-out/model.onnx --force");
    const { risks, notices } = JSON.parse(
      (await islet("predict islet-out/model.onnx cohort.csv --json")).stdout,
    );
    expect([risks.length, notices]).toEqual([500, []]);
  }
}, 600_000);

test("a project installs the library and the command straight from git", async () => {
  const project = emptyProject(join(scratch, "project"));
  await shell(`npm install --onnxruntime-node-install=skip ${url}`, project);
  await shell("npx --no islet simulate --out cohort.csv", project);
  const script = `import { loadModel, reproduce, train } from "islet"; import { calculatorPage, serve } from "islet/serve";
    import { evaluationReport } from "islet/report";
    const { onnx } = await train("cohort.csv", { target: "diabetes", model: "logistic" });
    console.log((await (await loadModel(onnx)).predict("cohort.csv")).risks.length)`;
  expect((await run(process.execPath, ["--input-type=module", "-e", script], project)).stdout.trim()).toBe(
    "500",
  );
}, 600_000);

test("a changeset moves only its own package, once the packages have been released", async () => {
  const version = () =>
    run(process.execPath, [join(ROOT, "node_modules/@changesets/cli/bin.js"), "version"], repository);
  const config = join(repository, ".changeset/config.json");
  writeFileSync(config, JSON.stringify({ ...JSON.parse(readFileSync(config, "utf8")), changelog: false }));
  const versions = () =>
    PACKAGES.map(({ folder }) => manifestIn(folder.replace(ROOT, `${repository}/`)).version);
  await version();
  const before = versions();
  writeFileSync(join(repository, ".changeset/fix.md"), '---\n"@islet/oracles": patch\n---\n\nA fix.\n');
  await version();
  expect(versions().flatMap((now, at) => (now === before[at] ? [] : PACKAGES[at].name))).toEqual([
    "@islet/oracles",
  ]);
});
