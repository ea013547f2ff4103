// Bundles a script for a web page, and writes it as a string to a module of the package: embed.js ENTRY NAME.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";

const [entry, name] = process.argv.slice(2);
const { outputFiles } = await build({
  entryPoints: [entry],
  bundle: true,
  minify: true,
  format: "esm",
  legalComments: "inline",
  write: false,
});
writeFileSync(
  `src/${name}.generated.ts`,
  `export const ${name.toUpperCase().replaceAll("-", "_")}: string = ${JSON.stringify(outputFiles[0].text)};\n`,
);
