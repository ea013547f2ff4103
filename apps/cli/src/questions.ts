// A table's questions are asked at a terminal. Elsewhere they are listed, each answer with its flag.
import { countOf, InputError, printable, type Question } from "@islet/core/errors";
import { flagsFor, withAnswer, withoutRemedies } from "@islet/plan";
import type { Command, OptionValues } from "commander";
import { spelledAsFlags } from "./messages.ts";
import { toJson } from "./output.ts";

function listed(questions: readonly Question[]): string {
  const items = questions.map(({ text, answers }, at) =>
    [
      (questions.length > 1 ? `\n${at + 1}. ` : "") +
        withoutRemedies(
          text,
          answers.flatMap(({ change }) => Object.keys(change)),
        ),
      ...answers.map((answer) => printable(`   - ${answer.text}: ${flagsFor(answer.change)}`)),
    ].join("\n"),
  );
  const heading = `There are ${countOf(questions.length, "question")}. Run again with an answer to each.`;
  return [...(questions.length > 1 ? [heading] : []), ...items].join("\n");
}

/** Runs again with each round of answers. */
export async function withQuestions(
  command: Command,
  run: (flags: OptionValues) => Promise<unknown>,
): Promise<void> {
  let flags = command.opts();
  const canAsk = process.stdin.isTTY && process.stderr.isTTY && !flags.json && !command.args.includes("-");
  const keys = new Set(command.options.map((option) => option.attributeName()));
  for (;;) {
    try {
      await run(flags);
      return;
    } catch (error) {
      if (!(error instanceof InputError && error.questions)) throw error;
      const questions = error.questions.map(({ answers, ...question }) => ({
        ...question,
        answers: answers.filter(({ change }) => Object.keys(change).every((key) => keys.has(key))),
      }));
      if (flags.json)
        process.stdout.write(
          toJson({
            questions: questions.map((question) => ({ ...question, text: spelledAsFlags(question.text) })),
          }),
        );
      if (!canAsk || questions.some(({ answers, typed }) => answers.length === 0 && !typed))
        throw new InputError(
          error.message.slice(0, error.message.indexOf(questions[0].text)) + listed(questions),
        );
      flags = (await (await import("./prompts.ts")).ask(questions)).reduce(withAnswer, flags);
    }
  }
}
