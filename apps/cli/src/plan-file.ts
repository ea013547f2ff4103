// study.yaml on disk: read before a run, and written with paths from its own folder.
import { dirname, relative, resolve, sep } from "node:path";
import { InputError } from "@islet/core/errors";
import { type Plan, type Proposal, planText, readPlan } from "@islet/recipes";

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
  const plan = path === undefined ? {} : await readPlan(path);
  const data = table ?? plan.data;
  if (data === undefined) throw new InputError("Name the table of patients, or give a --plan that names it.");
  if ((target ?? plan.target) === undefined)
    throw new InputError("Name the column that holds the outcome with --target.");
  return {
    data,
    plan,
    inputs: [data, plan.visits, plan.labels].filter((input) => typeof input === "string"),
  };
}

export function planTextAt(path: string, { plan, reasons }: Proposal, schemaFile?: string): Promise<string> {
  const fromThere = (table?: string): string | undefined =>
    table && relative(dirname(resolve(path)), table).replaceAll(sep, "/");
  return planText(
    { plan: { ...plan, data: fromThere(plan.data), visits: fromThere(plan.visits) }, reasons },
    schemaFile,
  );
}
