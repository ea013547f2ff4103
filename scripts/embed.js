// Bundles a script for a web page, and writes it with its licence notices to a module of the package:
// embed.js ENTRY NAME [worker].
import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { noticesFor } from "./notices.js";

const [entry, name, isWorker] = process.argv.slice(2);
const { outputFiles, metafile } = await build({
  entryPoints: [entry],
  bundle: true,
  minify: true,
  // A page that is opened from disk may not start a worker that is a module. Its address is then a stand-in, which nothing fetches.
  ...(isWorker
    ? { format: "iife", define: { "import.meta.url": '"https://islet.invalid/"' } }
    : { format: "esm" }),
  legalComments: "inline",
  metafile: true,
  write: false,
});
const [{ text: code }] = outputFiles;
const [{ inputs }] = Object.values(metafile.outputs);
writeFileSync(
  `src/${name}.generated.ts`,
  `import type { PageScript } from "@islet/pages";

export const ${name.toUpperCase().replaceAll("-", "_")}: PageScript = {
  code: ${JSON.stringify(code)},
  notices: ${JSON.stringify(noticesFor(inputs, code))},
};
`,
);
