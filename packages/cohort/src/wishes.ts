// What the user's options say of each column.
import { InputError, quote } from "@islet/core/errors";
import { namesakesOf, positionsOf } from "@islet/tables/cells";
import type { TableOptions } from "./options.ts";
import type { Wishes } from "./roles/assign-roles.ts";

/** `outcome` has the positions of the target and then of the outcome's other columns. */
export function wishesOf(
  options: TableOptions,
  names: readonly string[],
  outcome: readonly number[],
  others: readonly (number | undefined)[],
  statesEveryColumn = false,
): Wishes[] {
  // A name that the file repeats stands for all its columns.
  const among = (wanted: readonly string[] = []): Set<number> =>
    new Set(
      wanted.flatMap((name) =>
        namesakesOf(name, names).length > 0 && !names.includes(name)
          ? namesakesOf(name, names)
          : positionsOf([name], names),
      ),
    );
  const features = new Set(positionsOf(options.features ?? [], names));
  const [drop, categorical, numeric, zeros, known] = [
    options.drop,
    options.categorical,
    options.numeric,
    options.zeroIsMissing,
    options.known,
  ].map(among);
  const sides = among([options.weights, options.compare].flat().filter((name) => name !== undefined));
  const both = [...numeric].find((at) => categorical.has(at));
  if (both !== undefined)
    throw new InputError(`${quote(names[both])} cannot be both --numeric and --categorical.`);
  const stated = Object.entries(options.columns ?? {});
  const roles = new Map(
    positionsOf(
      stated.map(([name]) => name),
      names,
    ).map((at, entry) => [at, stated[entry][1]]),
  );
  return names.map((_, at) => ({
    role: [features, categorical, numeric].some((named) => named.has(at))
      ? undefined
      : (roles.get(at) ?? (statesEveryColumn ? "unstated" : undefined)),
    unused:
      outcome.includes(at) ||
      others.includes(at) ||
      drop.has(at) ||
      (options.features !== undefined && !features.has(at)),
    hasOtherRole: sides.has(at) || outcome.indexOf(at) > 0,
    named: features.has(at),
    known: known.has(at) || features.has(at),
    categorical: categorical.has(at),
    numeric: numeric.has(at),
    zeroIsMissing: zeros.has(at),
  }));
}
