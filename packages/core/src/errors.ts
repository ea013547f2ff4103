/** One answer to what an error asks. Its options are added to those that were given, and lists are joined. */
export interface Choice {
  readonly label: string;
  readonly options: Readonly<Record<string, unknown>>;
}

export interface Question {
  readonly message: string;
  readonly choices: readonly Choice[];
}

/** A fault in what the user gave. Its message names the cause and the remedy, and needs no stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** Set if the fault is in one of a patient's values. */
  declare readonly column?: string;
  /** What the message asks, for an interface that offers choices and has no flags. */
  declare readonly questions?: readonly Question[];
}

export function asking(message: string, choices: readonly Choice[]): InputError {
  return Object.assign(new InputError(message), { questions: [{ message, choices }] });
}

export function questionsIn({ message, questions }: InputError): readonly Question[] {
  return questions ?? [{ message, choices: [] }];
}

/** The choices that most questions about a column have. */
export const CHOICES = {
  drop: (name: string): Choice => ({ label: `Leave out ${name}`, options: { drop: [name] } }),
  numeric: (name: string, label: string): Choice => ({ label, options: { numeric: [name] } }),
  categorical: (name: string, label: string): Choice => ({ label, options: { categorical: [name] } }),
  missing: (name: string, codes: readonly unknown[]): Choice => ({
    label: `Read ${listOf(codes.map(String), 5)} as missing`,
    options: {
      missing: [`${name}=${codes.map((code) => (String(code).includes(",") ? `"${code}"` : code))}`],
    },
  }),
};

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

/** "row 4", "rows 4, 9 and 3 more". `count` is for when only the first are given. */
export function rowsText(rows: readonly number[], count = rows.length): string {
  const shown = rows.slice(0, 5);
  return `${count > 1 ? "rows" : "row"} ${shown.join(", ")}${count > shown.length ? ` and ${count - shown.length} more` : ""}`;
}
