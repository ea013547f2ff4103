// The library's messages, with options spelled as flags.
import { flagName, withOptionsAs } from "@islet/plan";
import { COMMANDS } from "./definitions.ts";

export function spelledAsFlags(message: string): string {
  return withOptionsAs(message, (key, isOff) =>
    Object.values(COMMANDS).some(({ options }) => Object.hasOwn(options, key))
      ? `--${isOff ? "no-" : ""}${flagName(key)}`
      : undefined,
  );
}

interface Noted {
  readonly notices?: readonly string[];
  readonly readings?: readonly string[];
  readonly findings?: readonly { readonly message: string }[];
}

export function withFlags<Result extends object>(result: Result & Noted): Result {
  return {
    ...result,
    notices: result.notices?.map(spelledAsFlags),
    readings: result.readings?.map(spelledAsFlags),
    findings: result.findings?.map((finding) => ({ ...finding, message: spelledAsFlags(finding.message) })),
  };
}
