// The root's npm scripts. They need only Node and npm: the pinned pnpm is fetched if it is not there.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1" };

function stopOnFailure({ status, error }) {
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** Its output goes to standard error, which leaves standard output to the command that the user asked for. */
function withPnpm(commands) {
  const line = `npx --yes --package ${packageManager} -c "${commands}"`;
  stopOnFailure(spawnSync(line, { cwd: root, env, shell: true, stdio: ["ignore", 2, 2] }));
}

function turbo(task) {
  withPnpm(
    `pnpm install --frozen-lockfile --config.confirmModulesPurge=false --reporter=append-only && pnpm turbo run ${task} --output-logs=errors-only`,
  );
}

/** By default it runs where the user typed npm. */
function node(script, args, cwd = process.env.INIT_CWD) {
  stopOnFailure(spawnSync(process.execPath, [join(root, script), ...args], { cwd, env, stdio: "inherit" }));
}

const islet = (...args) => node("apps/cli/bin/islet.js", args);

function demonstrate() {
  const folder = join(root, "islet-demo");
  const cohort = join(folder, "cohort.csv");
  islet("simulate", "--out", cohort, "--force");
  islet("train", cohort, "--target", "diabetes", "--out", folder, "--force");
}

/** Package names come first, and then the options of apps/bench. Suites run one at a time, so that none disturbs another. */
function benchmark(args) {
  const count = [...args, "-"].findIndex((argument) => argument.startsWith("-"));
  const filters = args.slice(0, count).map((name) => `--filter=@islet/${name}`);
  const turboRun = [
    "turbo",
    "run",
    "bench",
    "--concurrency=1",
    "--log-prefix=none",
    ...filters,
    "--",
    ...args.slice(count),
  ];
  const options = { cwd: root, env: { ...env, ISLET_CWD: process.env.INIT_CWD }, stdio: "inherit" };
  stopOnFailure(spawnSync("npx", ["--yes", "--package", packageManager, "--", "pnpm", ...turboRun], options));
}

function vitest(project, args) {
  node("node_modules/vitest/vitest.mjs", ["run", "--project", project, ...args], root);
}

const [task, ...args] = process.argv.slice(2);
// pnpm runs "prepare" too, in the middle of every build.
if (task === "prepare" && process.env.npm_config_user_agent?.startsWith("pnpm")) process.exit();
turbo(task === "typecheck" ? "typecheck" : "build");
if (task === "prepare") node("scripts/assemble.js", [], root);
if (task === "tarballs")
  withPnpm("pnpm --recursive --filter=@islet/* --filter=!@islet/bench pack --pack-destination tarballs");
if (task === "test") vitest("source", args);
if (task.startsWith("test:")) vitest(task.slice("test:".length), args);
if (task === "bench") benchmark(args);
if (task === "start" && args.length > 0) islet(...args);
if (task === "start" && args.length === 0) demonstrate();
