import { type OpenModel, openModel } from "@islet/core";
import { provideRuntime } from "@islet/core/onnx";
import { unpacked } from "@islet/pages";
import { assess } from "../assess.ts";
import { element, fields } from "./model.ts";
import { start } from "./start.ts";

async function load(): Promise<OpenModel> {
  const files = JSON.parse(element("files").textContent ?? "");
  provideRuntime(() => unpacked(files.runtime));
  return openModel(await unpacked(files.model));
}

const loading = load();
let last: Promise<unknown> = loading;

start((patient, stale) => {
  // One run at a time, and none for values that have already been changed.
  const next = last.then(async () => {
    stale.throwIfAborted();
    return assess(await loading, fields, patient);
  });
  last = next.catch(() => {});
  return next;
});
