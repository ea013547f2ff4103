// Compiles a package's AssemblyScript, and writes src/kernels.generated.ts: the WebAssembly, its constants, and a
// wrapper for each kernel that takes typed arrays by name. So nothing is copied by hand between the two languages.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const require = createRequire(resolve("package.json"));
const asc = await import(pathToFileURL(require.resolve("assemblyscript/dist/asc.js")));

const sources = [];
let wasm;
const { error } = await asc.main(
  ["assembly/index.ts", "--config", "../../asconfig.json", "--outFile", "kernels.wasm"],
  {
    stderr: process.stderr,
    readFile(name, folder) {
      try {
        sources.push(readFileSync(resolve(folder, name), "utf8"));
        return sources.at(-1);
      } catch {
        return null;
      }
    },
    writeFile(_name, bytes) {
      wasm = bytes;
    },
  },
);
if (error) process.exit(1);

const isArray = (type) => /^\w+\d+s$/.test(type);
const typeOf = (type) =>
  isArray(type) ? type.replace(/s$/, "Array") : type === "bool" ? "boolean" : "number";

function wrapperOf(name) {
  const signature = new RegExp(
    String.raw`(/\*\*(?:(?!\*/)[^])*\*/\n)?export function ${name}\(([^)]*)\): (\w+)`,
  );
  const [, comment = "", list, result] = signature.exec(sources.join("\n"));
  const parameters = Array.from(list.matchAll(/(\w+): (\w+)/g), ([, key, type]) => ({ key, type }));
  const values = parameters.map(({ key, type }) =>
    isArray(type) ? `this.#address(given.${key})` : `Number(given.${key})`,
  );
  const call = `this.#functions.${name}(${values.join(", ")})`;
  return `${comment}${name}(given: { ${parameters.map(({ key, type }) => `${key}: ${typeOf(type)}`).join("; ")} }): ${result === "void" ? result : typeOf(result)} {
    ${result === "void" ? call : `return ${call}${result === "bool" ? " !== 0" : ""}`};
  }`;
}

const exported = Object.entries(new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports);
const constants = exported.filter(([, value]) => value instanceof WebAssembly.Global);
const functions = exported.filter(([, value]) => typeof value === "function");
writeFileSync(
  "src/kernels.generated.ts",
  `// Written by scripts/kernels.js from the assembly folder.
export const WASM: string = "${Buffer.from(wasm).toString("base64")}";
${constants.map(([name, { value }]) => `export const ${name} = ${value};`).join("\n")}

export class Kernels {
  readonly #functions: Record<string, (...values: number[]) => number>;
  readonly #buffer: ArrayBuffer;

  constructor(exports: WebAssembly.Exports) {
    this.#functions = exports as never;
    this.#buffer = (exports.memory as WebAssembly.Memory).buffer;
  }

  #address(array: ArrayBufferView): number {
    if (array.buffer !== this.#buffer) throw new Error("A kernel takes only the arrays that were lent with it");
    return array.byteOffset;
  }

  ${functions.map(([name]) => wrapperOf(name)).join("\n\n  ")}
}
`,
);
