// The library's messages, with options spelled as flags.
import { flagName, withMessages, withOptionsAs } from "@islet/plan";
import { COMMANDS } from "./definitions.ts";

export function spelledAsFlags(message: string): string {
  return withOptionsAs(message, (key, isOff) =>
    Object.values(COMMANDS).some(({ options }) => Object.hasOwn(options, key))
      ? `--${isOff ? "no-" : ""}${flagName(key)}`
      : undefined,
  );
}

export function withFlags<Result extends object>(result: Result): Result {
  return withMessages(result, spelledAsFlags);
}
