import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { InputError } from "@islet/core";
import { registeredKinds } from "@islet/core/specs";
import { up as findManifest } from "empathic/package";

/** Versions, by package. */
export type Releases = Readonly<Record<string, string>>;

/** This package, and every one that has registered a kind. */
export function loadedReleases(): Releases {
  const modules = [
    import.meta.url,
    ...registeredKinds().flatMap(({ definition }) => definition.module ?? []),
  ];
  const manifests = new Set(
    modules.flatMap((url) => findManifest({ cwd: fileURLToPath(new URL(".", url)) }) ?? []),
  );
  const packages = Array.from(manifests, (path) => JSON.parse(readFileSync(path, "utf8")));
  return Object.fromEntries(
    packages.filter(({ name, version }) => name && version).map(({ name, version }) => [name, version]),
  );
}

/** Another version could give another result for the same seed. */
export function refuseOtherReleases(theirs: Releases, ours: Releases): void {
  const differing = Object.keys(ours).find(
    (name) => Object.hasOwn(theirs, name) && theirs[name] !== ours[name],
  );
  if (differing === undefined) return;
  throw new InputError(
    `it has ${differing} ${ours[differing]}, and the job is for ${theirs[differing]}. Install one version on every machine.`,
  );
}
