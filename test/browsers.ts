import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const installed = (program) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

export const CHROMIUM = process.env.ISLET_CHROMIUM || installed("chromium");
export const FIREFOX = process.env.ISLET_FIREFOX || installed("firefox-esr");
