// Bundles a script for a web page, and writes it as a string to a module of the package: embed.js ENTRY NAME [worker].
import { writeFileSync } from "node:fs";
import { build } from "esbuild";

const [entry, name, isWorker] = process.argv.slice(2);
const { outputFiles } = await build({
  entryPoints: [entry],
  bundle: true,
  minify: true,
  // A page that is opened from disk may not start a worker that is a module. Its address is then a stand-in, which nothing fetches.
  ...(isWorker
    ? { format: "iife", define: { "import.meta.url": '"https://islet.invalid/"' } }
    : { format: "esm" }),
  legalComments: "inline",
  write: false,
});
writeFileSync(
  `src/${name}.generated.ts`,
  `export const ${name.toUpperCase().replaceAll("-", "_")}: string = ${JSON.stringify(outputFiles[0].text)};\n`,
);
