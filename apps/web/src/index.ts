import { runtimeBytes } from "@islet/core/onnx";
import { embeddedJson, html, htmlDocument, packed } from "@islet/pages";
import { PAGE_SCRIPT } from "./page-script.generated.ts";
import { STYLES } from "./styles.ts";
import { WORKER_SCRIPT } from "./worker-script.generated.ts";

/** One HTML file that runs the library in Web Workers. Its content security policy forbids every connection. */
export async function workbenchPage(): Promise<string> {
  const files = {
    worker: await packed(new TextEncoder().encode(WORKER_SCRIPT.code)),
    runtime: await packed(await runtimeBytes()),
  };
  return htmlDocument({
    kind: "workbench",
    title: "From a table of patients to a risk model",
    body: html`<div id="app"><noscript>This page needs JavaScript.</noscript></div>${embeddedJson("files", files)}`,
    script: { ...PAGE_SCRIPT, notices: [...PAGE_SCRIPT.notices, ...WORKER_SCRIPT.notices] },
    styles: STYLES,
    hasWorkers: true,
  });
}
