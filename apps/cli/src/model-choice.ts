import { readFile } from "node:fs/promises";
import { InputError } from "@islet/core";
import { checkSpec } from "@islet/core/specs";
import type { ModelChoice } from "@islet/recipes";
import { blameSource } from "@islet/tables";

/** What `--model` names: a model, or a file that holds a spec. */
export async function readModelChoice<Absent extends undefined>(
  argument: string | Absent,
): Promise<ModelChoice | Absent> {
  if (argument === undefined || !/\.json$/i.test(argument)) return argument;
  try {
    return checkSpec(JSON.parse(new TextDecoder().decode(await readFile(argument))), "learner");
  } catch (error) {
    throw blameSource(
      error instanceof SyntaxError ? new InputError(`This is not JSON (${error.message}).`) : error,
      argument,
    );
  }
}
