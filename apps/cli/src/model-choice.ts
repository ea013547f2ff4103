import { readFile } from "node:fs/promises";
import { checkSpec, InputError } from "@islet/core";
import { blameSource, type ModelChoice } from "@islet/recipes";

/** What `--model` names: a model, or a file that holds a spec. */
export async function readModelChoice(argument: string): Promise<ModelChoice> {
  if (!/\.json$/i.test(argument)) return argument;
  try {
    return checkSpec(JSON.parse(new TextDecoder().decode(await readFile(argument))), "learner");
  } catch (error) {
    throw blameSource(
      error instanceof SyntaxError ? new InputError(`This is not JSON (${error.message}).`) : error,
      argument,
    );
  }
}
