import { readFileSync } from "node:fs";
import { Command } from "commander";
import { COMMANDS } from "./definitions.ts";
import { addFlags } from "./flags.ts";
import { withQuestions } from "./questions.ts";

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  islet ${line}`).join("\n")}`;
}

/** An error may repeat an argument, and a misplaced one may be a queue's URL. */
export function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/*).*@/gi, "$1");
}

export function createProgram(): Command {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  const program = new Command("islet")
    .description(
      "Turns a table of patients into a risk model, says how good it is, and saves it as one ONNX file.",
    )
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) })
    .showHelpAfterError("Add --help to see the options.")
    .addHelpText(
      "after",
      examples(
        "simulate --out cohort.csv",
        "train cohort.csv --target diabetes",
        "predict islet-out/model.onnx cohort.csv",
      ),
    );
  for (const [name, { description, summary = "", takes = {}, options, load, ...more }] of Object.entries(
    COMMANDS,
  )) {
    const command = program.command(name).summary(summary).description(description);
    for (const [argument, help] of Object.entries(takes)) command.argument(argument, help);
    // Making every command's flags would add a hundredth of a second to each run.
    if (process.argv.includes(name)) addFlags(command, options);
    command.optionsGroup("Running:").helpOption("-h, --help", "show this help");
    if (more.examples) command.addHelpText("after", examples(...more.examples));
    command.action(async () => {
      const run = await load();
      await withQuestions(command, async (flags) =>
        Reflect.apply(run, undefined, [...command.processedArgs, flags]),
      );
    });
  }
  return program;
}
