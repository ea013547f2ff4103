import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { closureOf, manifestIn, ownDependencies, PACKAGES, ROOT } from "./workspace.ts";

const LAYERS = [
  ["core"],
  ["data-prep", "learners", "neural", "ensembles", "tuning", "evaluation", "explain", "queue"],
  ["feature-selection", "recurrent-ensembles", "oracles", "transformers"],
  ["recipes", "report", "serve"],
  ["cli"],
];
const layerOf = (name) => LAYERS.findIndex((names) => names.includes(name.replace("@islet/", "")));

/** What each source file imports. Pages are bundled by the build, so theirs need only be there then. */
function importsIn(folder) {
  const files = readdirSync(join(folder, "src"), { recursive: true }).filter((file) =>
    /(?<!\.test|\.d)\.ts$/.test(file),
  );
  return files.flatMap((file) => {
    const path = join(folder, "src", file);
    const found = readFileSync(path, "utf8").matchAll(
      /(?:\bfrom |^import |(?<!typeof )\bimport\(|\.resolve\(|\.url\)\()"([^"\s]+)"/gm,
    );
    return Array.from(found, ([, specifier]) => ({ path, specifier, bundled: /^page\b/.test(file) }));
  });
}

describe.each(PACKAGES)("$name", ({ name, folder, dependencies, devDependencies, peerDependencies }) => {
  test("depends on no higher layer, and on nothing that depends on it", () => {
    expect(layerOf(name)).toBeGreaterThanOrEqual(0);
    expect(ownDependencies(name).filter((other) => layerOf(other) > layerOf(name))).toEqual([]);
    expect(() => closureOf(name)).not.toThrow();
  });

  test("imports exactly what it declares, and no file outside itself", () => {
    const used = new Set();
    for (const { path, specifier, bundled } of importsIn(folder).filter(
      (one) => !/^(node:|#dist\/)/.test(one.specifier),
    )) {
      if (specifier.startsWith(".")) {
        expect(relative(folder, resolve(path, "..", specifier)), path).toMatch(/^src/);
        continue;
      }
      const [source] = /^(@[^/]+\/)?[^/]+/.exec(specifier);
      expect({ ...dependencies, ...peerDependencies, ...(bundled && devDependencies) }, path).toHaveProperty([
        source,
      ]);
      used.add(source);
    }
    expect(Object.keys(dependencies).filter((source) => !used.has(source))).toEqual([]);
  });
});

test.each(["dependencies", "optionalDependencies"])(
  "the root's %s, for an install from git, are those of the packages",
  (field) => {
    const wanted = PACKAGES.flatMap((one) => Object.entries(one[field] ?? {})).filter(
      ([name]) => !name.startsWith("@islet/"),
    );
    expect(new Set(Object.entries(manifestIn(ROOT)[field]).map(String))).toEqual(new Set(wanted.map(String)));
  },
);
