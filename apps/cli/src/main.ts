import { InputError } from "@islet/core/errors";
import { CommanderError } from "commander";
import { createProgram, withoutPasswords } from "./program.ts";

const BAD_INPUT = 2;

// A reader such as `head` may stop early, and that is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    console.error(process.env.ISLET_DEBUG ? error : `error: ${withoutPasswords((error as Error).message)}`);
    process.exitCode = error instanceof InputError ? BAD_INPUT : 1;
  }
}
