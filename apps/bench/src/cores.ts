import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const ALLOWED = /Cpus_allowed_list:\s*(\S+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1] ?? "0";
export const ONE_CORE = String(Number.parseInt(ALLOWED, 10));

/** For this process and those that it starts. With a second core, Node would compile and collect garbage there. */
export function useCores(all = false): void {
  execFileSync("taskset", ["--pid", "--cpu-list", all ? ALLOWED : ONE_CORE, String(process.pid)]);
}
