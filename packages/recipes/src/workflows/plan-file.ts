// A saved plan, and whether its tables are still the ones that it was written for.

import { isModelFile } from "@islet/cohort";
import { printable } from "@islet/core/errors";
import { checkOptions } from "@islet/core/specs";
import { type Plan, planSchema, type Reasons } from "@islet/plan";
import { fingerprintOf } from "@islet/runtime";
import { blameSource, type DataSource, readBytes } from "@islet/tables";
import { checksumOfFile, pathBeside } from "#platform";
import { VERSION } from "../version.generated.ts";
import { isSpecFile, readModelChoice } from "./model-choice.ts";

/** Changes the path of each model file among the scores to compare with. */
export function withModelPaths(
  compare: string | string[],
  change: (path: string) => string,
): string | string[] {
  const moved = (name: string): string => (isModelFile(name) ? change(name) : name);
  return typeof compare === "string" ? moved(compare) : compare.map(moved);
}

/** From a file's path or its bytes. A file's own paths are from its folder, and are resolved. */
export async function readPlan(source: Plan | string | Uint8Array): Promise<Plan> {
  if (typeof source !== "string" && !(source instanceof Uint8Array)) {
    checkOptions(planSchema.partial(), source, "The plan");
    return source;
  }
  const [bytes, { parsePlan }] = await Promise.all([readBytes(source), import("@islet/plan/file")]);
  try {
    const plan = parsePlan(new TextDecoder().decode(bytes));
    const paths = (["data", "visits", "labels"] as const).flatMap((key) => {
      const path = plan[key];
      return typeof path === "string" && typeof source === "string" ? [[key, pathBeside(source, path)]] : [];
    });
    const isBeside = typeof source === "string" && typeof plan.model === "string" && isSpecFile(plan.model);
    return {
      ...plan,
      ...Object.fromEntries(paths),
      ...(typeof source === "string" &&
        plan.compare !== undefined && {
          compare: withModelPaths(plan.compare, (path) => pathBeside(source, path)),
        }),
      ...(isBeside && { model: await readModelChoice(pathBeside(source, String(plan.model))) }),
    };
  } catch (error) {
    throw blameSource(error, source);
  }
}

/** The text of study.yaml, with each reason as a comment. `schemaFile` is where editors find its JSON Schema. */
export async function planText(
  { plan, reasons }: { plan: Plan; reasons?: Reasons },
  schemaFile?: string,
): Promise<string> {
  return (await import("@islet/plan/file")).planText(plan, reasons, schemaFile);
}

type Tables = Readonly<Record<"data" | "visits", DataSource | undefined>>;

const pathOf = (source: DataSource | undefined): string | undefined =>
  typeof source === "string" && source !== "-" ? source : undefined;

/** Only a file has one: a stream cannot be read twice. */
async function checksumOf(source: DataSource | undefined): Promise<string | undefined> {
  if (source instanceof Uint8Array) return fingerprintOf(source);
  const path = pathOf(source);
  return path === undefined ? undefined : checksumOfFile(path);
}

export async function originOf({
  data,
  visits,
}: Tables): Promise<Pick<Plan, "islet" | "data" | "visits" | "checksums">> {
  const checksums = { data: await checksumOf(data), visits: await checksumOf(visits) };
  return {
    islet: VERSION,
    data: pathOf(data),
    visits: pathOf(visits),
    checksums: checksums.data || checksums.visits ? checksums : undefined,
  };
}

/** A sentence for each thing that keeps a run from repeating the plan's own. */
export async function changesSince({ islet, checksums }: Plan, tables: Tables): Promise<string[]> {
  const notices =
    islet && islet !== VERSION
      ? [
          `The plan was written by Islet ${printable(islet)}, and this is ${VERSION}, so the model may differ.`,
        ]
      : [];
  for (const [key, fallback] of [
    ["data", "The table"],
    ["visits", "The table of visits"],
  ] as const) {
    const [source, before] = [tables[key], checksums?.[key]];
    const name = pathOf(source) ? printable(String(source)) : fallback;
    const now = before && (await checksumOf(source));
    if (now && now !== before)
      notices.push(
        `${name} has changed since the plan was written, or is another file, so this does not repeat that run.`,
      );
    else if (!now && source !== undefined && islet)
      notices.push(`${name} may not be the plan's own: only a file's checksum can be compared.`);
  }
  return notices;
}
