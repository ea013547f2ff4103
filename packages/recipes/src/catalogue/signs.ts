// Predictors that may only raise the risk, or only lower it.

import { type Cohort, predictorsNamed } from "@islet/cohort";
import type { LearnerSpec } from "@islet/core";
import { InputError, quote } from "@islet/core/errors";
import { namesRead } from "@islet/core/formulas";
import { innerLearner, kindsIn } from "@islet/core/specs";
import type { Plan } from "@islet/plan";
import { methodsOf } from "../outcomes/registry.ts";

export type SignOptions = Pick<Plan, "increasing" | "decreasing">;

/** The predictors that had a sign, as the table spells them. */
export type Signed = Readonly<Record<keyof SignOptions, readonly string[]>>;

function checkSigned(name: string, option: string, { data, derivation }: Cohort): void {
  const column = data.table.columns.find(({ source }) => source === name);
  if (column?.type !== "number")
    throw new InputError(
      `${option} is for a number or a yes/no column, and ${quote(name)} is a category, which has no order. Make a number of it with \`derive\` or \`numeric\`.`,
    );
  if (column.series)
    throw new InputError(
      `${option} is for a single value, and ${quote(name)} is a series of visits. Give its latest value a column in the patients' table instead.`,
    );
  const derived = derivation?.columns ?? [];
  const isPredictor = (own: string): boolean => data.table.columns.some(({ source }) => source === own);
  const reader = derived.find((own) => isPredictor(own.name) && namesRead([own.formula], derived).has(name));
  if (reader)
    throw new InputError(
      `${option} names ${quote(name)}, which also moves the risk by way of ${quote(reader.name)}. Name that one instead, or \`drop\` it.`,
    );
}

/** The cohort with signs that every fit on its rows obeys. */
export function withSigns(cohort: Cohort, options: SignOptions): Cohort {
  const signs = new Map<string, number>();
  for (const [key, sign] of [
    ["increasing", 1],
    ["decreasing", -1],
  ] as const)
    for (const name of predictorsNamed(options[key] ?? [], cohort.data.table, `\`${key}\``)) {
      if (signs.get(name) === -sign)
        throw new InputError(
          `${quote(name)} is both \`increasing\` and \`decreasing\`. Keep one, or \`drop\` it.`,
        );
      checkSigned(name, `\`${key}\``, cohort);
      signs.set(name, sign);
    }
  const { refusesSigns } = methodsOf(cohort.data);
  if (signs.size > 0 && refusesSigns) throw new InputError(refusesSigns);
  return signs.size > 0 ? { ...cohort, data: { ...cohort.data, directions: signs } } : cohort;
}

/** An update's corrections obey the signs of the model that it repairs, which may not read all those columns. */
export function withSavedSigns(cohort: Cohort, saved: Signed | undefined): Cohort {
  const read = (names: readonly string[] = []): string[] =>
    names.filter((name) => cohort.data.table.columns.some((column) => column.name === name));
  return withSigns(cohort, { increasing: read(saved?.increasing), decreasing: read(saved?.decreasing) });
}

export function signedIn({ data: { directions: signs } }: Cohort): Signed | undefined {
  const named = (sign: number): string[] =>
    [...(signs ?? [])].flatMap(([name, own]) => (own === sign ? name : []));
  return signs && { increasing: named(1), decreasing: named(-1) };
}

/** The first kind in a spec that could break a sign. Samplers leave nothing in a model, and what is inside a selector only judges. */
export function ignoresSigns(spec: unknown): string | undefined {
  return [...kindsIn(spec, ({ definition }) => !definition.selects)].find(
    ({ role, definition }) => role !== "sampler" && !("expand" in definition) && !definition.monotone,
  )?.definition.kind;
}

export function checkObeysSigns(spec: LearnerSpec): void {
  const learner = innerLearner(spec);
  const part = ignoresSigns(spec);
  if (part === undefined) return;
  throw new InputError(
    ignoresSigns(learner)
      ? `${learner.kind} cannot obey \`increasing\` or \`decreasing\`. Use auto, a logistic, ordinal or Cox regression, points, gradient-boosting or a forest.`
      : `The step ${part} could turn an effect round, so it cannot go with \`increasing\` or \`decreasing\`. Leave it out; missing values can be filled with the median.`,
  );
}
