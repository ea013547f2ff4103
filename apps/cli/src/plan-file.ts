// study.yaml on disk: read before a run, and written with paths from its own folder.
import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { InputError, printable } from "@islet/core/errors";
import { type Plan, type Proposal, planText, readPlan, withModelPaths } from "@islet/recipes";
import { realFolderOf } from "./output.ts";

export interface PlanFlags {
  readonly plan?: string;
  readonly target?: string;
}

export interface OpenedPlan {
  readonly data: string;
  readonly plan: Plan;
  /** The tables, which no output may replace. */
  readonly inputs: readonly string[];
}

export async function openPlan(
  table: string | undefined,
  { plan: path, target }: PlanFlags,
): Promise<OpenedPlan> {
  if (/\.ya?ml$/i.test(table ?? ""))
    throw new InputError(`${printable(String(table))} is a plan, and no table. Give it with --plan.`);
  const plan = path === undefined ? {} : await readPlan(path);
  const data = table ?? plan.data;
  if (data === undefined) throw new InputError("Name the table of patients, or give a --plan that names it.");
  if (table === undefined && !existsSync(data))
    throw new InputError(
      `The plan's table, ${printable(data)}, is not there. Name it before --plan, or mend "data" in the plan.`,
    );
  if ((target ?? plan.target) === undefined)
    throw new InputError("Name the column that holds the outcome with --target.");
  return {
    data,
    plan,
    inputs: [data, plan.visits, plan.labels].filter((input) => typeof input === "string"),
  };
}

export function planTextAt(path: string, { plan, reasons }: Proposal, schemaFile?: string): Promise<string> {
  /** A table beside the plan, or one folder up, is likely to move with it. */
  function fromThere(table?: string): string | undefined {
    const route = table && relative(realFolderOf(path), realpathSync(table)).replaceAll(sep, "/");
    return table && isAbsolute(table) && route?.startsWith("../../") ? table : route;
  }
  const compare = plan.compare && withModelPaths(plan.compare, (model) => fromThere(model) ?? model);
  return planText(
    { plan: { ...plan, compare, data: fromThere(plan.data), visits: fromThere(plan.visits) }, reasons },
    schemaFile,
  );
}
