import { printable } from "@islet/core/errors";
import { workbenchPage } from "@islet/web";
import { checkOutputs, writeFiles } from "../output.ts";

export async function runWorkbench({
  out = "workbench.html",
  force,
}: {
  out?: string;
  force?: boolean;
}): Promise<void> {
  checkOutputs([out], force);
  await writeFiles(new Map([[out, await workbenchPage()]]));
  console.log(`Wrote ${printable(out)}. It opens in a browser, with no network.`);
}
