import type { Command } from "commander";
import { parseList, parseShare, wholeNumberFrom } from "../parse-values.ts";
import { seedOption, withOutputOptions } from "../shared-options.ts";
import { examples } from "./help.ts";

export function addSimulate(program: Command): void {
  const command = program
    .command("simulate")
    .description("write a synthetic diabetes cohort, with no real patient in it")
    .option("--rows <count>", "patients (default: 500)", wholeNumberFrom(1))
    .option("--prevalence <share>", "the expected share with diabetes (default: 0.25)", parseShare)
    .option("--follow-up", "give years of follow-up and a status in place of a yes or no")
    .option("--visits <file>", "also write a table of results over time there, and give the patients an id")
    .option("--out <file>", "where to write (default: standard output)")
    .addOption(seedOption());
  withOutputOptions(command)
    .addHelpText("after", examples("simulate --rows 2000 --out cohort.csv"))
    .action(async (flags) => (await import("../commands/simulate.ts")).runSimulate(flags));
}

export function addWorker(program: Command): void {
  program
    .command("worker")
    .description("take fits from other machines' runs, through Redis")
    .requiredOption(
      "--queue <url>",
      "redis://host:6379, or rediss:// for TLS; ISLET_QUEUE_PASSWORD may hold the password",
    )
    .option("--jobs <count>", "jobs to run at once (default: one for each core)", wholeNumberFrom(1))
    .option("--module <files>", "load your own kinds from these JavaScript files", parseList)
    .addHelpText("after", examples("worker --queue rediss://redis.example.org:6379"))
    .action(async (flags) => (await import("../commands/worker.ts")).runWorker(flags));
}

export function addModels(program: Command): void {
  program
    .command("models")
    .description("list the models, or one model's options and defaults")
    .argument("[name]", "a model")
    .option("--json", "print one JSON document")
    .action(async (name, flags) => (await import("../commands/models.ts")).runModels(name, flags));
}

export function addWorkbench(program: Command): void {
  program
    .command("workbench")
    .description("write one web page that does all this in a browser, with nothing installed and no network")
    .option("--out <file>", "where to write", "workbench.html")
    .option("--force", "replace an existing file")
    .action(async (flags) => (await import("../commands/workbench.ts")).runWorkbench(flags));
}
