// Packing builds first, which rewrites the files that other tests load. So it comes before them all.
import { execSync } from "node:child_process";
import { ROOT } from "../workspace.ts";

export function setup() {
  execSync("npm run tarballs", { cwd: ROOT, stdio: "pipe", maxBuffer: Infinity });
}
