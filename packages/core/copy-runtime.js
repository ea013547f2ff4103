// Of onnxruntime-web's 145 MB, Islet uses only the plain WebAssembly build, and so ships only that.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

const wasm = new URL(import.meta.resolve("onnxruntime-web/ort-wasm-simd-threaded.wasm"));
copyFileSync(wasm, "dist/onnxruntime.wasm");
copyFileSync(new URL("ort.wasm.bundle.min.mjs", wasm), "dist/onnxruntime.js");

// The npm package has no licence file. These two are Microsoft's own, from its Python package. The first line is the title.
const { name, version } = JSON.parse(readFileSync(new URL("../package.json", wasm), "utf8"));
const texts = ["LICENSE", "ThirdPartyNotices"].map((file) =>
  readFileSync(`licences/onnxruntime-${file}.txt`, "utf8"),
);
writeFileSync("dist/onnxruntime.js.LICENSE.txt", [`${name} ${version}`, ...texts].join("\n"));
