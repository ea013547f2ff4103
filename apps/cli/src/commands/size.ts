import { type SizeOptions, size } from "@islet/recipes";
import { sizeBlocks } from "@islet/report/documents";
import { type OutputFlags, toJson } from "../output.ts";
import { terminalText } from "../terminal.ts";

export function runSize({ json, ...options }: SizeOptions & Pick<OutputFlags, "json">): void {
  const sized = size(options);
  process.stdout.write(json ? toJson(sized) : terminalText(sizeBlocks(sized)));
}
