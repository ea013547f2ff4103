// The plan of a study as it was read: what the user said, and what Islet decided, with the reasons.
import type { Cohort } from "@islet/cohort";
import type { Field } from "@islet/core";
import { ANSWERS, countOf, listOf } from "@islet/core/errors";
import { itemsOf, type Plan, planSchema, type Reasons, type Role } from "@islet/plan";

export interface Proposal {
  /** It holds names, codes and choices, and no patient's value. */
  readonly plan: Plan;
  readonly reasons: Reasons;
}

type Decision = readonly [key: keyof Plan, value: unknown, reason: string];

function roleOf(field: Field): [Role, reason: string] {
  if (field.type === "category")
    return ["category", `text or codes, with ${countOf(field.categories.length, "common value")}`];
  return field.date
    ? ["date", "dates, as days"]
    : ["measurement", field.pair ? "two numbers, so it acts as a yes or no" : "its cells are numbers"];
}

/** The user's codes for missing, and after them any that Islet found. */
function withFoundCodes(given: unknown, { foundCodes }: Cohort): Decision[] {
  const found = foundCodes.flatMap(({ name, codes }) => itemsOf(ANSWERS.missing(name, codes).change.missing));
  return found.length > 0
    ? [
        [
          "missing",
          [...itemsOf(given), ...found],
          `${listOf(foundCodes.map(({ name }) => name))}: no real value is like these codes`,
        ],
      ]
    : [];
}

/** Those with another role, and those that an option leaves out, are not among them. */
function rolesIn({ columns, fields, leftOut }: Cohort): [name: string, Role, reason: string][] {
  const fieldOf = new Map(fields.map((field) => [field.name, field]));
  const reasonOf = new Map(leftOut.map(({ name, reason }) => [name, reason]));
  return columns.flatMap((name): [string, Role, string][] => {
    const [field, reason] = [fieldOf.get(name), reasonOf.get(name)];
    return field ? [[name, ...roleOf(field)]] : reason ? [[name, "left out", reason]] : [];
  });
}

function decisionsIn({ outcome, horizons, groupColumn, histories }: Cohort): Decision[] {
  return [
    ["positive", outcome.levels ? undefined : outcome.positive, "of its two values, this one means yes"],
    ["horizon", horizons?.map(({ name }) => name), "a round time that the follow-up supports"],
    // That no patient repeats is never stated: with other rows, or another sheet, it could be a leak.
    ["group", groupColumn, "its values repeat as patients' numbers do"],
    ["key", histories?.visits.key, "the one column that both tables have"],
  ];
}

/** These are written even where they have their defaults, which a later version could change. */
const ALWAYS_STATED = ["model", "seed", "folds"];

/** `options` may hold others than a plan's, which are passed over. */
export function proposalOf(options: object, cohort: Cohort): Proposal {
  const given = new Map(Object.entries(options));
  const stated = Object.entries(planSchema.shape).flatMap(([key, schema]) => {
    const isDefault = JSON.stringify(given.get(key)) === JSON.stringify(schema.safeParse(undefined).data);
    return given.get(key) === undefined || (isDefault && !ALWAYS_STATED.includes(key))
      ? []
      : [[key, given.get(key)]];
  });
  const decisions = [
    ...decisionsIn(cohort).filter(([key, value]) => value !== undefined && given.get(key) === undefined),
    ...withFoundCodes(given.get("missing"), cohort),
  ];
  const roles = rolesIn(cohort);
  return {
    plan: {
      ...Object.fromEntries([...stated, ...decisions]),
      columns: Object.fromEntries(roles),
    },
    reasons: {
      options: Object.fromEntries(decisions.map(([key, , reason]) => [key, reason])),
      columns: Object.fromEntries(roles.map(([name, , reason]) => [name, reason])),
    },
  };
}
