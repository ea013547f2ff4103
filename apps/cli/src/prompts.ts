import { isCancel, log, select } from "@clack/prompts";
import { type Answer, InputError, printable, type Question } from "@islet/core/errors";
import { flagsFor, withoutRemedies } from "@islet/plan";
import { spelledAsFlags } from "./messages.ts";

/** Standard output may be a file of risks. */
const output = process.stderr;

export async function ask(questions: readonly Question[]): Promise<Answer[]> {
  const chosen: Answer[] = [];
  for (const [at, { text, answers }] of questions.entries()) {
    const answer = await select({
      message:
        (questions.length > 1 ? `(${at + 1} of ${questions.length}) ` : "") +
        spelledAsFlags(withoutRemedies(text)),
      options: answers.map((value) => ({
        value,
        label: printable(value.text),
        hint: printable(flagsFor(value.change)),
      })),
      output,
    });
    if (isCancel(answer)) throw new InputError("A question was left unanswered, so nothing was done.");
    chosen.push(answer);
  }
  log.info(
    printable(`To give these answers again, add: ${chosen.map(({ change }) => flagsFor(change)).join(" ")}`),
    { output },
  );
  return chosen;
}
