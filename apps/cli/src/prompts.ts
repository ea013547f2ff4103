import { once } from "node:events";
import { isCancel, log, multiselect, select, text } from "@clack/prompts";
import { type Answer, InputError, printable, type Question } from "@islet/core/errors";
import { aboutKey, flagsFor, schemaOf, valueTyped, withoutRemedies } from "@islet/plan";
import { spelledAsFlags } from "./messages.ts";

/** Standard output may be a file of risks. */
const output = process.stderr;

/** After Ctrl-D a prompt never settles, and the process is about to end. */
async function given<Value>(prompt: Promise<Value>): Promise<Exclude<Value, symbol>> {
  const ended = new AbortController();
  const value = await Promise.race([
    prompt,
    once(process, "beforeExit", ended).then(
      () => undefined,
      () => undefined,
    ),
  ]);
  ended.abort();
  if (value === undefined || isCancel(value))
    throw new InputError("A question was left unanswered, so nothing was done.");
  return value as Exclude<Value, symbol>;
}

async function typedAnswer(message: string, option: string): Promise<Answer> {
  const schema = schemaOf(option);
  const validate = (typed = ""): string | undefined =>
    typed ? schema?.safeParse(valueTyped(schema, typed)).error?.issues[0].message : "Type a value.";
  const typed = await given(text({ message, validate, output }));
  return { text: typed, change: { [option]: schema && valueTyped(schema, typed) } };
}

async function answersTo(message: string, { answers, several, typed }: Question): Promise<Answer[]> {
  const title = typed && `${aboutKey(typed)?.title}…`;
  if (typed && answers.length === 0) return [await typedAnswer(`${message} ${title}`, typed)];
  const other: Answer[] = title ? [{ text: title, change: {} }] : [];
  const options = [...answers, ...other].map((value) => ({
    value,
    label: printable(value.text),
    hint: printable(flagsFor(value.change)),
  }));
  const chosen = several
    ? await given(multiselect({ message: `${message} Tick with the space bar.`, options, output }))
    : [await given(select({ message, options, output }))];
  return typed && title && chosen.includes(other[0]) ? [await typedAnswer(title, typed)] : chosen;
}

export async function ask(questions: readonly Question[]): Promise<Answer[]> {
  output.columns ||= 80;
  const chosen: Answer[] = [];
  for (const [at, question] of questions.entries()) {
    const place = questions.length > 1 ? `(${at + 1} of ${questions.length}) ` : "";
    chosen.push(...(await answersTo(place + spelledAsFlags(withoutRemedies(question.text)), question)));
  }
  log.info(
    printable(`To give these answers again, add: ${chosen.map(({ change }) => flagsFor(change)).join(" ")}`),
    { output },
  );
  return chosen;
}
