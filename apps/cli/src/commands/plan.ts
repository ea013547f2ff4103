import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { printable } from "@islet/core/errors";
import { planJsonSchema } from "@islet/plan/file";
import { propose, readModelChoice, type TrainOptions } from "@islet/recipes";
import { checkOutputs, toJson, writeFiles } from "../output.ts";
import { openPlan, type PlanFlags, planTextAt } from "../plan-file.ts";
import type { ResultFlags } from "../results.ts";
import { cohortPrinter } from "./study.ts";

/** It lies beside the plan, so that an editor completes the plan with no network. */
const SCHEMA_FILE = "study.schema.json";

export async function runPlan(
  table: string | undefined,
  flags: TrainOptions & PlanFlags & ResultFlags & { readonly model?: string },
): Promise<void> {
  const { out, force, json, model, ...options } = flags;
  const { data, plan, inputs } = await openPlan(table, flags);
  const path = out ?? "study.yaml";
  // Looking at a table again needs no --force, and leaves an edited plan alone.
  const writes = out !== "-" && (out !== undefined || force || !existsSync(path));
  if (writes) checkOutputs([path], force, [...inputs, model, options.visits, options.labels]);
  const proposed = await propose(data, {
    ...options,
    plan,
    model: await readModelChoice(model),
    onCohort: cohortPrinter(true),
  });
  const text = await planTextAt(path, proposed, SCHEMA_FILE);
  const files = new Map([[path, text]]);
  const schema = join(dirname(path), SCHEMA_FILE);
  if (force || !existsSync(schema)) files.set(schema, toJson(planJsonSchema()));
  if (writes) await writeFiles(files);
  process.stdout.write(
    json
      ? toJson({ plan: proposed.plan, reasons: proposed.reasons, notices: proposed.notices, questions: [] })
      : text,
  );
  for (const notice of proposed.notices) console.error(`Note: ${notice}`);
  if (out === "-") return;
  console.error(
    writes
      ? `\nWrote ${printable(path)}. Run it with: islet train --plan ${printable(path)}`
      : `\n${path} is there already, and was kept. Add --force to replace it, or --out.`,
  );
}
