// Runs the fenced code of a page, in order, in one folder. A block whose fence names a file is saved as that file.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { run, USER_ENVIRONMENT } from "./project.ts";

export function blocksOf(page) {
  const found = readFileSync(page, "utf8").matchAll(/^```(\w+) ?(\S*)\n(.*?)^```$/gms);
  return Array.from(found, ([, language, file, code]) => ({ language, file, code }));
}

async function runCommands(code, folder, bin) {
  for (const line of code
    .split("\n")
    .map((text) => text.replace(/\s+#.*/, ""))
    .filter(Boolean)) {
    const [program, ...args] = Array.from(
      line.matchAll(/"([^"]*)"|\S+/g),
      ([word, quoted]) => quoted ?? word,
    );
    // The other tests of installing, and CI itself, run these.
    if (program === "npm") continue;
    expect(program).toBe("islet");
    if (args[0] !== "serve") {
      await run(process.execPath, [bin, ...args], folder);
      continue;
    }
    const server = spawn(process.execPath, [bin, ...args], { cwd: folder, env: USER_ENVIRONMENT });
    const closed = once(server, "close");
    onTestFinished(() => server.kill() && closed);
    expect(String(await Promise.race([once(server.stdout, "data"), closed]))).toContain("Listening");
  }
}

/** Returns how many blocks it ran. Examples are typed as TypeScript, and written so that they are JavaScript too. */
export async function runExamples(page, folder, bin) {
  const blocks = blocksOf(page);
  for (const [at, { language, file, code }] of blocks.entries()) {
    if (file) writeFileSync(join(folder, file), code);
    else if (language === "sh") await runCommands(code, folder, bin);
    else if (language === "ts") {
      for (const extension of ["ts", "js"]) writeFileSync(join(folder, `example${at}.${extension}`), code);
      await run(process.execPath, [`example${at}.js`], folder);
    } else expect(["text", "yaml", "python"]).toContain(language);
  }
  return blocks.length;
}
