// The version that a plan records. A page has no package.json to read it from.
import { readFileSync, writeFileSync } from "node:fs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
writeFileSync("src/version.generated.ts", `export const VERSION: string = "${version}";\n`);
