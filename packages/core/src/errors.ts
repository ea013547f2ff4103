/** An answer is a change to the plan, so every interface can offer it, show it and take it back. */
export interface Answer {
  readonly text: string;
  /** Its lists are added to those that the plan has, and its other values replace the plan's. */
  readonly change: Readonly<Record<string, unknown>>;
}

export interface Question {
  readonly columns: readonly string[];
  readonly text: string;
  /** The name of the rule that doubts a column, if one does. */
  readonly rule?: string;
  /** Empty where only a change to the table, or an option that must be typed, can settle it. */
  readonly answers: readonly Answer[];
  /** True if several of the answers may be given together. */
  readonly several?: boolean;
  /** An option whose value, typed in, settles it too. */
  readonly typed?: string;
}

/** A fault in what the user gave. Its message names the cause and the remedy, and needs no stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** Set if the fault is in one of a patient's values. */
  declare readonly column?: string;
  /** What the message asks. */
  declare readonly questions?: readonly Question[];
}

export function askingAll(questions: readonly Question[]): InputError {
  return Object.assign(new InputError(questions.map(({ text }) => text).join("\n")), { questions });
}

export function asking(
  columns: readonly string[],
  text: string,
  answers: readonly Answer[],
  more?: Pick<Question, "several" | "typed">,
): InputError {
  return askingAll([{ columns, text, answers, ...more }]);
}

export function questionsIn({ message, questions }: InputError): readonly Question[] {
  return questions ?? [{ columns: [], text: message, answers: [] }];
}

/** The answers that most questions about a column have. */
export const ANSWERS = {
  drop: (name: string): Answer => ({ text: `Leave out ${name}`, change: { drop: [name] } }),
  known: (name: string): Answer => ({
    text: "It is known when the prediction is made",
    change: { known: [name] },
  }),
  numeric: (name: string, text: string): Answer => ({ text, change: { numeric: [name] } }),
  categorical: (name: string, text: string): Answer => ({ text, change: { categorical: [name] } }),
  missing: (name: string, codes: readonly unknown[]): Answer => ({
    text: `Read ${listOf(codes.map(String), 5)} as missing`,
    change: {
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

export function percentOf(part: number, whole: number): string {
  return `${Math.round((100 * part) / whole)}%`;
}
