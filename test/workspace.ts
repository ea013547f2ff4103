import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** Every package that is published. */
export const PACKAGES = [
  ...readdirSync(join(ROOT, "packages")).map((name) => join(ROOT, "packages", name)),
  join(ROOT, "apps", "cli"),
  join(ROOT, "apps", "web"),
].map((folder) => ({ folder, ...manifestIn(folder) }));

/** The packages of this repository that one depends on directly. */
export function ownDependencies(name) {
  return Object.keys(PACKAGES.find((one) => one.name === name).dependencies).filter((other) =>
    other.startsWith("@islet/"),
  );
}

/** A package, and all of this repository's that it needs. */
export function closureOf(name, above = []) {
  if (above.includes(name)) throw new Error(`A cycle: ${[...above, name].join(" → ")}`);
  return [
    ...new Set([name, ...ownDependencies(name).flatMap((other) => closureOf(other, [...above, name]))]),
  ];
}
