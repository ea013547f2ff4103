// Makes the root a package of its own, for `npm install` from a git URL. npm cannot follow workspace links, so the
// built packages are copied to where Node will find them, and the root's package.json lists their dependencies.
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const folder of [
  ...readdirSync("packages").map((name) => join("packages", name)),
  join("apps", "cli"),
]) {
  for (const part of ["package.json", "dist"].filter((name) => existsSync(join(folder, name)))) {
    cpSync(join(folder, part), join("dist", "node_modules", "@islet", basename(folder), part), {
      recursive: true,
    });
  }
}
writeFileSync("dist/islet.js", '#!/usr/bin/env node\nimport "@islet/cli/dist/main.js";\n', { mode: 0o755 });
const ENTRIES = { recipes: ["recipes", "papers"], report: ["report"], serve: ["serve"] };
for (const [entry, names] of Object.entries(ENTRIES)) {
  const lines = names.map((name) => `export * from "@islet/${name}";\n`).join("");
  for (const ending of ["js", "d.ts"]) writeFileSync(join("dist", `${entry}.${ending}`), lines);
}
