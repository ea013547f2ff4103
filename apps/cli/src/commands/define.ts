import { printable } from "@islet/core/errors";
import { inputText } from "@islet/pages";
import { type DefineOptions, define } from "@islet/recipes";
import { spelledAsFlags } from "../messages.ts";
import { checkOutputs, type OutputFlags, toJson, writeFiles } from "../output.ts";

export async function runDefine({
  out = "model.onnx",
  force,
  json,
  ...options
}: DefineOptions & OutputFlags & { readonly out?: string }): Promise<void> {
  checkOutputs([out], force, [options.labels]);
  const { onnx, inputs, notices } = await define(options);
  await writeFiles(new Map([[out, onnx]]));
  if (json) return void process.stdout.write(toJson({ inputs, notices: notices.map(spelledAsFlags) }));
  console.log(`Wrote ${printable(out)}. It asks for:`);
  for (const input of inputs) console.log(`  ${printable(inputText(input))}`);
  for (const notice of notices) console.log(spelledAsFlags(notice));
}
