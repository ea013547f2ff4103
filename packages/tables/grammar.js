// Turns the grammar of conditions into a parser, which needs nothing at run time.
import { readFileSync, writeFileSync } from "node:fs";
import peggy from "peggy";

const parser = peggy.generate(readFileSync("src/conditions/grammar.peggy", "utf8"), {
  output: "source",
  format: "es",
});
writeFileSync("src/grammar.generated.ts", `// @ts-nocheck\n${parser}`);
