// Options that are given beside a plan.
import { aboutKey, itemsOf } from "./flags.ts";

type Options = Readonly<Record<string, unknown>>;

/** Overriding one of these makes the plan's values of the others meaningless. */
const DEPENDANTS: Readonly<Record<string, readonly string[]>> = {
  target: ["positive", "negative", "positiveAbove", "competing"],
  positive: ["positiveAbove"],
  positiveAbove: ["positive", "negative"],
  followUp: ["start", "horizon"],
  model: ["set", "effort"],
  models: ["set", "effort"],
};

/** A column that an override names in one of these leaves the plan's lists beside it. */
const RIVALS = {
  drop: ["features", "numeric", "categorical"],
  numeric: ["categorical"],
  categorical: ["numeric"],
  features: ["drop"],
};

export function overridden(plan: Options, given: Options): Options {
  const overrides = Object.entries(given).filter(([, value]) => value !== undefined);
  const options = new Map(Object.entries(plan));
  for (const [key, value] of overrides)
    for (const stale of String(value) === String(plan[key]) ? [] : (DEPENDANTS[key] ?? []))
      options.delete(stale);
  for (const [key, rivals] of Object.entries(RIVALS)) {
    const named = new Set(rivals.flatMap((rival) => itemsOf(given[rival])));
    if (options.get(key))
      options.set(
        key,
        itemsOf(plan[key]).filter((name) => !named.has(name)),
      );
  }
  for (const [key, value] of overrides) {
    const before = options.get(key);
    if (before && aboutKey(key)?.adds)
      options.set(key, [...new Set([...itemsOf(before), ...itemsOf(value)])]);
    else options.set(key, key === "set" ? { ...Object(before), ...Object(value) } : value);
  }
  return Object.fromEntries(options);
}
