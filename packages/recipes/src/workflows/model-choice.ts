import { isModelFile } from "@islet/cohort";
import { InputError } from "@islet/core";
import { quote } from "@islet/core/errors";
import { checkSpec } from "@islet/core/specs";
import { blameSource, readBytes } from "@islet/tables";
import type { ModelChoice } from "../catalogue/build-specs.ts";

export const isSpecFile = (name: string): boolean => /\.json$/i.test(name);

/** What `model` names: a model, or a file that holds a spec. */
export async function readModelChoice<Absent extends undefined>(
  argument: string | Absent,
): Promise<ModelChoice | Absent> {
  if (argument !== undefined && isModelFile(argument))
    throw new InputError(
      `\`model\` names a model to fit. To set a saved one beside it, add \`compare\` ${quote(argument)}.`,
    );
  if (argument === undefined || !isSpecFile(argument)) return argument;
  const bytes = await readBytes(argument);
  try {
    return checkSpec(JSON.parse(new TextDecoder().decode(bytes)), "learner");
  } catch (error) {
    throw blameSource(
      error instanceof SyntaxError ? new InputError(`This is not JSON (${error.message}).`) : error,
      argument,
    );
  }
}
