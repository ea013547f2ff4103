// The command line. The process of each side gets the same one.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: "" },
    write: { type: "boolean" },
    export: { type: "string" },
  },
});
if (values.only && values.write) throw new Error("--write needs whole suites, so it cannot go with --only.");

/** Turbo runs each suite in its own package, and paths are meant from where the user typed the command. */
const fromUser = (path: string): string => resolve(process.env.ISLET_CWD ?? "", path);
export const inRepository = (path: string): string =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export function pathOf(table: string): string {
  if (!process.env.ISLET_DATA) throw new Error("Set ISLET_DATA to the folder of public tables.");
  return resolve(fromUser(process.env.ISLET_DATA), table);
}

export const settings = {
  suites: positionals,
  only: new RegExp(values.only),
  write: values.write,
  exportFolder: values.export && fromUser(values.export),
  python: fromUser(process.env.ISLET_PYTHON ?? inRepository(".peers/bin/python")),
  chromium: process.env.ISLET_CHROMIUM ?? "/usr/bin/chromium",
  autogluonPython: fromUser(
    process.env.ISLET_AUTOGLUON_PYTHON ?? inRepository(".peers-autogluon/bin/python"),
  ),
};

/** A file in the folder that lasts as long as this run. */
export function scratchFile(name: string): string {
  return resolve(process.env.ISLET_SCRATCH as string, name);
}

/** A pinned, older BLAS kernel would slow the peers, and more threads would give them more cores. */
export const PEER_ENVIRONMENT = {
  OPENBLAS_CORETYPE: undefined,
  OPENBLAS_L2_SIZE: undefined,
  OMP_NUM_THREADS: "1",
  OPENBLAS_NUM_THREADS: "1",
  MKL_NUM_THREADS: "1",
  TF_NUM_INTRAOP_THREADS: "1",
  TF_NUM_INTEROP_THREADS: "1",
  TF_CPP_MIN_LOG_LEVEL: "3",
  ORT_DISABLE_TELEMETRY: "1",
  PYTHONWARNINGS: "ignore",
};
