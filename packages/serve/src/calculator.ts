import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { InputError, type Labels, type ModelMetadata, withLabels } from "@islet/core";
import { openModelFile, readModelFile } from "@islet/recipes";
import { embeddedJson } from "@islet/report";
import { calculatorDocument } from "./form.ts";

export interface CalculatorOptions {
  /** Display names and units, in place of any that the model has. */
  readonly labels?: Labels;
  /** Needed for a model that stores its training rows, since the page then holds them too. */
  readonly allowPatientRows?: boolean;
}

export function bundled(name: string): string {
  return readFileSync(new URL(import.meta.resolve(`#dist/bundles/${name}.js`)), "utf8");
}

export function relabelled(metadata: ModelMetadata, labels: Labels = {}): ModelMetadata {
  return { ...metadata, schema: { ...metadata.schema, fields: withLabels(metadata.schema.fields, labels) } };
}

/** One HTML file that runs the model in a browser, from disk, with no network. */
export async function calculatorPage(
  file: string | Uint8Array,
  options: CalculatorOptions = {},
): Promise<string> {
  const { metadata, close } = await openModelFile(file);
  await close();
  if (metadata.storesRows && !options.allowPatientRows) {
    throw new InputError(
      "This model holds patients' rows, and so would its page. Add --allow-patient-rows, or use islet serve, which keeps the model to itself.",
    );
  }
  const packed = (bytes: Uint8Array): string => gzipSync(bytes).toString("base64");
  const runtime = readFileSync(
    fileURLToPath(import.meta.resolve("onnxruntime-web/ort-wasm-simd-threaded.wasm")),
  );
  const payload = embeddedJson("files", {
    runtime: packed(runtime),
    model: packed(await readModelFile(file)),
  });
  return calculatorDocument(relabelled(metadata, options.labels), bundled("offline"), payload);
}
