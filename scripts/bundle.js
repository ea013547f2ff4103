// Joins a package's own modules, since Node spends a third of a millisecond on each file that it loads. Dependencies stay
// outside, so that each is loaded once. The entries are the package's exports, its platform files, and any source files given as arguments.
import { readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const { exports = {}, imports = {} } = JSON.parse(readFileSync("package.json", "utf8"));
const sources = Object.values({ ...exports, ...imports["#platform"] })
  .filter((path) => path.endsWith(".js"))
  .map((path) => path.replace(/^\.\/dist(.+)\.js$/, "src$1.ts"));

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: [...sources, ...process.argv.slice(2)],
  outbase: "src",
  outdir: "dist",
  bundle: true,
  splitting: true,
  packages: "external",
  external: ["#*"],
  platform: "node",
  format: "esm",
  target: "node20",
});
