// The library's messages name an option as `followUp`. Each interface spells that in its own way.

/** Text in double quotes is the user's, and is left as it is. `isOff` is for such as `group: false`. */
export function withOptionsAs(
  message: string,
  spell: (key: string, isOff: boolean) => string | undefined,
): string {
  return message.replace(
    /"[^"\n]*"|`(\w+)(: false)?`/g,
    (whole, key?: string, off?: string) => (key && spell(key, off !== undefined)) || whole,
  );
}

/** For where the answers are at hand: all but the later sentences that name options, or name only `offered` ones. */
export function withoutRemedies(message: string, offered?: readonly string[]): string {
  const names = (sentence: string, test: (key: string) => boolean): boolean =>
    withOptionsAs(sentence, (key) => (test(key) ? " " : undefined)) !== sentence;
  const sentences = message.split(/(?<=[.?]) (?=[A-Z"])/);
  return sentences
    .filter(
      (sentence, at) =>
        at === 0 ||
        !names(sentence, () => true) ||
        names(sentence, (key) => offered?.includes(key) === false),
    )
    .join(" ");
}

interface Noted {
  readonly notices?: readonly string[];
  readonly readings?: readonly string[];
  readonly findings?: readonly { readonly message: string }[];
}

/** A result with each of its messages changed. */
export function withMessages<Result extends object>(
  result: Result & Noted,
  change: (message: string) => string,
): Result {
  return {
    ...result,
    notices: result.notices?.map(change),
    readings: result.readings?.map(change),
    findings: result.findings?.map((finding) => ({ ...finding, message: change(finding.message) })),
  };
}
