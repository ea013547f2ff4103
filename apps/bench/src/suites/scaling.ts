import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { areaIn, command, ISLET, islet, tableArguments } from "../commands.ts";
import type { Contest, Suite, Work } from "../contest.ts";
import { ONE_CORE } from "../cores.ts";
import { scratchFile, settings } from "../settings.ts";
import { sourceOf } from "../tables.ts";

const QUEUE_PORT = "8138";

function evaluating(model: string, running: readonly string[], prefix: readonly string[] = []): Work {
  const line = ["evaluate", ...tableArguments(sourceOf("medium")), "--model", model, "--json", ...running];
  return command([...prefix, process.execPath, ISLET, ...line], areaIn);
}

/** Starts a server that lasts as long as this side, and waits for the line that says it is ready. */
async function keepRunning(program: string, args: readonly string[], ready: RegExp): Promise<void> {
  const server = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => server.kill("SIGKILL"));
  while (!ready.test(String(await once(server.stdout, "data"))));
}

const oneCore = (model: string): Contest["rivals"] => [
  {
    name: "one core",
    prepare: () => evaluating(model, ["--jobs", "1"], ["taskset", "--cpu-list", ONE_CORE]),
  },
];

/** From the press on Train until the report is there. */
async function inWorkbench(): Promise<Work<number>> {
  const [{ path, options }, file] = [sourceOf("medium"), scratchFile("workbench.html")];
  await islet(["workbench", "--out", file, "--force"], Number).work();
  const browser = await launch({ executablePath: settings.chromium, args: ["--no-sandbox"] });
  return {
    async work() {
      const page = await browser.newPage();
      await page.goto(pathToFileURL(file).href);
      await (await page.waitForSelector("input[type=file]"))?.uploadFile(path);
      await (await page.waitForSelector("select"))?.select(options.target);
      await page.waitForSelector('::-p-text("have the outcome")');
      await page.locator('::-p-xpath(//button[.="Train"][not(@disabled)])').click();
      const started = performance.now();
      await page.waitForSelector("iframe", { timeout: 0 });
      const seconds = (performance.now() - started) / 1000;
      await page.close();
      return seconds;
    },
    score: () => 0,
    reported: (seconds) => ({ seconds }),
  };
}

export const suite: Suite = {
  title: "Islet beside itself",
  method:
    "These rows have no peer. Help is set beside a Node that does nothing, so its target is 0.33. The workbench trains in Chromium, with a target of 0.67, and its memory is not the browser's. " +
    "The others are `islet evaluate` " +
    "with 10 folds, on two cores and on one, with a target of 1.8; the queue has two workers of one job each, on this machine. Quality is the AUC.",
  allCores: true,
  contests: [
    {
      task: "`islet --help`",
      table: "none",
      prepare: () => islet(["--help"], () => 0),
      rivals: [{ name: "bare Node", prepare: () => command([process.execPath, "-e", "0"], () => 0) }],
    },
    ...["auto", "rf-lstm"].map((model) => ({
      task: `${model}, \`--jobs 2\``,
      table: "medium",
      prepare: () => evaluating(model, ["--jobs", "2"]),
      rivals: oneCore(model),
    })),
    {
      task: "the workbench",
      table: "medium",
      prepare: inWorkbench,
      rivals: [
        {
          name: "`islet train`",
          prepare: () =>
            islet(
              ["train", ...tableArguments(sourceOf("medium")), "--force", "--out", scratchFile("out")],
              () => 0,
            ),
        },
      ],
    },
    {
      task: "auto, `--queue`",
      table: "medium",
      async prepare() {
        const queue = ["--queue", `redis://127.0.0.1:${QUEUE_PORT}`];
        await keepRunning(
          "redis-server",
          ["--bind", "127.0.0.1", "--port", QUEUE_PORT, "--save", ""],
          /ready to accept/i,
        );
        for (const _ of [0, 1])
          await keepRunning(process.execPath, [ISLET, "worker", ...queue, "--jobs", "1"], /Taking/);
        return evaluating("auto", queue);
      },
      rivals: oneCore("auto"),
    },
  ],
};
