import { InputError } from "@islet/core/errors";
import { CommanderError } from "commander";
import { spelledAsFlags } from "./messages.ts";
import { createProgram, withoutPasswords } from "./program.ts";
import { writeFault } from "./write-fault.ts";

const BAD_INPUT = 2;

// A reader such as `head` may stop early. That is no fault, and the run's files are still written.
process.stderr.on("error", () => {});
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE" || process.exitCode) return;
  console.error(`error: ${writeFault("Standard output", error).message}`);
  process.exitCode = 1;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    console.error(
      process.env.ISLET_DEBUG
        ? error
        : `error: ${withoutPasswords(spelledAsFlags((error as Error).message))}`,
    );
    process.exitCode = error instanceof InputError ? BAD_INPUT : 1;
  }
}
