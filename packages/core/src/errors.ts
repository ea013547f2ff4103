/** A fault in what the user gave. Its message names the cause and the remedy, and needs no stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** Set if the fault is in one of a patient's values. */
  declare readonly column?: string;
}

const LONGEST_QUOTE = 60;

/** A user's text as it appears in a message: quoted, short, and with no control character for a terminal to obey. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${printable(short)}"`;
}

export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** "a, b, c and 4 more". */
export function listOf(items: readonly string[], most = 12): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

/** "1 row", "1,200 rows". */
export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
