// Of onnxruntime-web's 145 MB, Islet uses only the plain WebAssembly build, and so ships only that. It keeps its licence header.
import { copyFileSync } from "node:fs";

const wasm = new URL(import.meta.resolve("onnxruntime-web/ort-wasm-simd-threaded.wasm"));
copyFileSync(wasm, "dist/onnxruntime.wasm");
copyFileSync(new URL("ort.wasm.bundle.min.mjs", wasm), "dist/onnxruntime.js");
