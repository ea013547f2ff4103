import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { closureOf, manifestIn, ownDependencies, PACKAGES, ROOT } from "./workspace.ts";

const LAYERS = [
  ["numeric"],
  ["core"],
  ["plan"],
  ["tables", "explain", "pages", "queue"],
  ["runtime", "calculator", "serve"],
  ["cohort", "data-prep", "learners", "neural", "ensembles", "tuning", "evaluation"],
  ["feature-selection", "survival", "levels", "points", "recurrent-ensembles", "oracles", "transformers"],
  ["recipes", "papers", "report"],
  ["cli", "web"],
];
const layerOf = (name) => LAYERS.findIndex((names) => names.includes(name.replace("@islet/", "")));

const ONLY_NODE = ["@islet/cli", "@islet/queue", "@islet/serve"];

function filesIn(folder) {
  return ["src", "test", "assembly"]
    .map((part) => join(folder, part))
    .filter(existsSync)
    .flatMap((part) => readdirSync(part, { recursive: true }).map((file) => join(part, file)))
    .filter((file) => file.endsWith(".ts"));
}

/** What each source file imports. Pages are bundled by the build, so theirs need only be there then. */
function importsIn(folder) {
  const files = readdirSync(join(folder, "src"), { recursive: true }).filter((file) =>
    /(?<!\.test|\.d|\.generated)\.ts$/.test(file),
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

  test("lists its exports by name, and reaches no other package by a path", () => {
    for (const file of filesIn(folder)) {
      const text = readFileSync(file, "utf8");
      expect(text, file).not.toMatch(file.endsWith(".d.ts") ? /^$/ : /^export (type )?\* /m);
      for (const [, path] of text.matchAll(/from "(\.[^"]+)"/g))
        expect(relative(ROOT, resolve(file, "..", path)), file).toMatch(
          new RegExp(`^(${relative(ROOT, folder)}|test)/`),
        );
    }
  });

  test("has no circle of value imports", () => {
    const visit = (file, above) => {
      expect(above, "a circle").not.toContain(file);
      if (cleared.has(file)) return;
      for (const [, path] of readFileSync(file, "utf8").matchAll(
        /^(?:import|export) (?!type )(?:[^;]*? from )?"(\.[^"]+)";/gm,
      ))
        visit(resolve(file, "..", path), [...above, file]);
      cleared.add(file);
    };
    const cleared = new Set();
    for (const file of filesIn(folder).filter((own) => own.includes(join(folder, "src")))) visit(file, []);
  });

  test.skipIf(ONLY_NODE.includes(name))("uses Node's own modules only in files named for that", () => {
    const users = importsIn(folder).filter(
      ({ path, specifier }) => specifier.startsWith("node:") && !/\.node\.ts$|conformance/.test(path),
    );
    expect(users).toEqual([]);
  });

  test("imports exactly what it declares, and no file outside itself", () => {
    const used = new Set();
    for (const { path, specifier, bundled } of importsIn(folder).filter(
      (one) => !/^(node:|#)/.test(one.specifier),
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

test("core's root has at most 70 exports, types included", () => {
  const lists = readFileSync(join(ROOT, "packages/core/src/index.ts"), "utf8").matchAll(/\{([^}]*)\}/g);
  expect(
    [...lists].flatMap(([, list]) => list.split(",").filter((name) => name.trim())).length,
  ).toBeLessThanOrEqual(70);
});

test("core's folders import one another with no circle, even of types", () => {
  const folder = join(ROOT, "packages/core");
  const partOf = (path) => relative(join(folder, "src"), path).split(sep)[0];
  const imports = importsIn(folder).flatMap(({ path, specifier }) => {
    const targets =
      specifier === "#platform"
        ? ["platform.node.ts", "platform.browser.ts"]
        : specifier.startsWith(".")
          ? [partOf(resolve(path, "..", specifier))]
          : [];
    return targets.filter((to) => to !== partOf(path)).map((to) => ({ from: partOf(path), to }));
  });
  expect(imports).toContainEqual({ from: "fitting", to: "specs" });
  const cleared = new Set();
  const visit = (part, above) => {
    expect(above, `a circle through ${part}`).not.toContain(part);
    if (cleared.has(part)) return;
    for (const { from, to } of imports) if (from === part) visit(to, [...above, part]);
    cleared.add(part);
  };
  for (const { from } of imports) visit(from, []);
});

test("the service needs no trainer and no queue", () => {
  expect(
    closureOf("@islet/serve")
      .map((name) => name.replace("@islet/", ""))
      .sort(),
  ).toEqual(["calculator", "core", "explain", "numeric", "pages", "plan", "runtime", "serve", "tables"]);
});

test("what trains takes its exponentials, logarithms and powers from math, which every engine rounds alike", () => {
  const differing = /Math\.(exp|log|pow|sin|cos|tan|cbrt|hypot)|(?<!\b2) \*\* (?!2\b)/;
  const forPages =
    /^packages\/(calculator|explain|pages|report|serve|tables)\/|conformance|\.test\.|\.generated\./;
  const paths = PACKAGES.flatMap(({ folder }) => filesIn(folder)).map((path) =>
    relative(ROOT, path).replaceAll(sep, "/"),
  );
  const training = paths.filter((path) => /^packages\/[^/]+\/src/.test(path) && !forPages.test(path));
  expect(training.length).toBeGreaterThan(200);
  expect(training.filter((path) => differing.test(readFileSync(join(ROOT, path), "utf8")))).toEqual([]);
});

test("only the command and the reports spell an option as a flag", () => {
  const library = PACKAGES.filter(({ name }) => !/cli|web|plan|report|pages|calculator/.test(name));
  const sources = library
    .flatMap(({ folder }) => filesIn(folder))
    .filter((path) => !/[/\\]test[/\\]|\.(test|generated)\./.test(path));
  expect(sources.filter((path) => /(?<!islet \w+)[ "`]--[a-z$]/.test(readFileSync(path, "utf8")))).toEqual(
    [],
  );
});

test("outside the outcomes' folders, at most five files ask what type an outcome has", () => {
  const asks =
    /\b(followUp|horizons)\)? (\?|&&|[!=]== undefined)|(if \(|&& )!?[\w.?]*\b(followUp|horizons)\)|[!=]== "(binary|event)"/;
  // The benchmarks and the survival models are written for one type.
  const paths = PACKAGES.filter(({ name }) => !/bench|survival/.test(name)).flatMap(({ folder }) =>
    readdirSync(join(folder, "src"), { recursive: true })
      .filter((file) => /\.tsx?$/.test(file) && !/outcomes[/\\]|\.(test|generated)\./.test(file))
      .map((file) => join(folder, "src", file)),
  );
  const asking = paths.filter((path) => asks.test(readFileSync(path, "utf8")));
  expect(asking.length, asking.join("\n")).toBeLessThanOrEqual(5);
});
