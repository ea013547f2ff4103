import { InputError } from "@islet/core/errors";
import { type ValidateRiskOptions, validate } from "@islet/recipes";
import { manuscript } from "@islet/report";
import { validationDocument } from "@islet/report/documents";
import { present, type ResultFlags } from "../results.ts";

export async function runValidate(
  first: string,
  second: string | undefined,
  flags: Partial<ValidateRiskOptions> & ResultFlags,
): Promise<void> {
  const { out, force, json, manuscript: _, ...options } = flags;
  const { risk, target } = options;
  if (second === undefined ? risk === undefined || target === undefined : risk !== undefined)
    throw new InputError("Give a model and a table, or a table alone with --risk and --target.");
  const presentation = {
    name: "validation",
    inputs: [first, second ?? first],
    document: validationDocument,
    manuscript,
  };
  await present(flags, presentation, () =>
    second === undefined ? validate(first, options as ValidateRiskOptions) : validate(first, second, options),
  );
}
