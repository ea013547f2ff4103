// What the user's options say of each column.
import { InputError, quote } from "@islet/core/errors";
import { namesakesOf, positionsOf } from "@islet/tables/cells";
import type { Sides } from "./apply/study-rows.ts";
import type { Checks, TableOptions } from "./options.ts";
import type { Wishes } from "./propose/assign-roles.ts";

export function wishesOf(
  options: TableOptions & Checks,
  names: readonly string[],
  { outcome, group, site, time, weight, cluster, strata, count, compared }: Sides,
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
  const [drop, categorical, numeric, zeros] = [
    options.drop,
    options.categorical,
    options.numeric,
    options.zeroIsMissing,
  ].map(among);
  const twice = compared.find((at) => features.has(at) || at === outcome[0]);
  if (twice !== undefined)
    throw new InputError(
      `${quote(names[twice])} is a score to compare with, so it cannot be a predictor or the outcome.`,
    );
  if (features.has(outcome[0]))
    throw new InputError(`The outcome, ${quote(names[outcome[0]])}, cannot be among \`features\`.`);
  for (const [option, at] of Object.entries({ cluster, strata, counts: count }))
    if (at !== undefined && features.has(at))
      throw new InputError(
        `${quote(names[at])} is named by \`${option}\`, so it cannot be among \`features\`.`,
      );
  const both = [...numeric].find((at) => categorical.has(at));
  if (both !== undefined)
    throw new InputError(`${quote(names[both])} cannot be both \`numeric\` and \`categorical\`.`);
  // A name that no column has is refused. That of a series is looked for among the visits.
  if (options.visitTime === undefined) among(options.known);
  // A column that the plan leaves out need not be there.
  const stated = Object.entries(options.columns ?? {}).filter(
    ([name, role]) => role !== "left out" || names.includes(name),
  );
  const roles = new Map(
    positionsOf(
      stated.map(([name]) => name),
      names,
    ).map((at, entry) => [at, stated[entry][1]]),
  );
  return names.map((_, at) => {
    const role =
      roles.get(at) !== "left out" && [features, categorical, numeric].some((named) => named.has(at))
        ? undefined
        : (roles.get(at) ?? (options.statesEveryColumn ? "unstated" : undefined));
    const isSide = [...outcome, group, site, time, weight, cluster, strata, count, ...compared].includes(at);
    const isLeftOut = drop.has(at) || (options.features !== undefined && !features.has(at));
    return {
      role,
      unused: isSide || isLeftOut,
      isDropped: !isSide && (isLeftOut || role === "left out"),
      hasOtherRole: [weight, cluster, strata, count, ...compared].includes(at) || outcome.indexOf(at) > 0,
      named: features.has(at),
      categorical: categorical.has(at),
      numeric: numeric.has(at),
      zeroIsMissing: zeros.has(at),
    };
  });
}
