// Options that are given beside a plan.
import { aboutKey, itemsOf } from "./flags.ts";

type Options = Readonly<Record<string, unknown>>;

const OF_FOLLOW_UP = ["start", "closedOn", "entry", "riskFrom", "horizon", "competing"];
const OF_LEVELS = ["ordered", "classes", "cut"];
/** Overriding one of these makes the plan's values of the others meaningless. */
const DEPENDANTS: Readonly<Record<string, readonly string[]>> = {
  target: ["positive", "negative", "positiveAbove", "known", "followUp", ...OF_FOLLOW_UP, ...OF_LEVELS],
  positive: ["positiveAbove", ...OF_LEVELS],
  positiveAbove: ["positive", "negative", ...OF_LEVELS],
  ordered: ["positive", "negative", "positiveAbove", "classes"],
  classes: ["positive", "negative", "positiveAbove", "ordered"],
  followUp: ["start", "closedOn", "entry", "riskFrom", "horizon"],
  model: ["set", "effort"],
  models: ["set", "effort"],
};

/** What the plan says of a column under each key goes, once an override names that column in one of these. */
const RIVALS = {
  columns: ["drop", "features", "numeric", "categorical", "known"],
  drop: ["features", "numeric", "categorical", "known"],
  missing: ["numeric"],
  numeric: ["categorical"],
  categorical: ["numeric"],
  features: ["drop"],
};

function without(names: readonly string[], value: unknown): unknown {
  const isKept = (item: string): boolean =>
    !names.some((name) => item === name || item.startsWith(`${name}=`));
  if (Array.isArray(value)) return value.filter((item) => isKept(String(item)));
  return Object.fromEntries(Object.entries(Object(value)).filter(([name]) => isKept(name)));
}

/** A new formula takes the place of the plan's of that name. */
function redefined(before: readonly string[], given: readonly string[]): string[] {
  const nameOf = (item: string): string => item.split("=")[0].trim();
  const isLike = (item: string) => (other: string) => nameOf(other) === nameOf(item);
  return [
    ...before.map((item) => given.find(isLike(item)) ?? item),
    ...given.filter((item) => !before.some(isLike(item))),
  ];
}

/** An empty text takes the plan's value away. */
export function overridden(plan: Options, given: Options): Options {
  const overrides = Object.entries(given).filter(([, value]) => value !== undefined);
  const options = new Map(Object.entries(plan));
  for (const [key, value] of overrides)
    for (const stale of String(value) === String(plan[key]) ? [] : (DEPENDANTS[key] ?? []))
      options.delete(stale);
  if (given.followUp === "") for (const stale of OF_FOLLOW_UP) options.delete(stale);
  for (const [key, rivals] of Object.entries(RIVALS))
    if (options.get(key))
      options.set(
        key,
        without(
          rivals.flatMap((rival) => itemsOf(given[rival])),
          plan[key],
        ),
      );
  for (const [key, value] of overrides) {
    const before = options.get(key);
    if (value === "") options.delete(key);
    else if (before && key === "derive") options.set(key, redefined(itemsOf(before), itemsOf(value)));
    else if (before && aboutKey(key)?.adds)
      options.set(key, [...new Set([...itemsOf(before), ...itemsOf(value)])]);
    else options.set(key, key === "set" ? { ...Object(before), ...Object(value) } : value);
  }
  return Object.fromEntries(options);
}
