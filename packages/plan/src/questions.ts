// Answers change a plan, and all the questions of a table come at once.
import { type Answer, askingAll, InputError, type Question } from "@islet/core/errors";
import { itemsOf } from "./flags.ts";

/** The answer's lists are added to those that are there. */
export function withAnswer<Options extends object>(
  options: Options,
  { change }: Pick<Answer, "change">,
): Options {
  const before = new Map(Object.entries(options));
  const changes = Object.entries(change).map(([key, value]) => [
    key,
    Array.isArray(value) && !WHOLE_LISTS.includes(key)
      ? [...new Set([...itemsOf(before.get(key)), ...itemsOf(value)])]
      : value,
  ]);
  return { ...options, ...Object.fromEntries(changes) };
}

/** An answer gives these whole, since their order counts. */
const WHOLE_LISTS = ["ordered", "classes"];

/** Whatever would be asked after one of these rests on its answer. */
const DECISIVE = [
  "target",
  "followUp",
  "visitTime",
  "key",
  "variable",
  "value",
  "sheet",
  "visitsSheet",
  "encoding",
];
const MOST_ROUNDS = 12;

/** An answer that lets reading go on, and raises no question of its own. */
function provisionalAnswer({ answers }: Question): Answer | undefined {
  const harmless = answers.filter(({ change }) => !DECISIVE.some((key) => key in change));
  return harmless.length === answers.length ? harmless[0] : harmless.find(({ change }) => "drop" in change);
}

/**
 * Reading stops at the first step that has a question. This answers it provisionally and reads on, so that one error has the questions
 * of every step. Nothing that is read under a provisional answer is ever returned.
 */
export function withAllQuestions<Options extends object, Result>(
  options: Options,
  read: (options: Options) => Result,
): Result {
  const [asked, later] = [new Map<string, Question>(), new Map<string, Question>()];
  let [provisional, first]: [Options, InputError | undefined] = [options, undefined];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    try {
      const result = read(provisional);
      if (!first) return result;
      break;
    } catch (error) {
      if (!(error instanceof InputError) || (!first && !error.questions)) throw error;
      first ??= error;
      // A fault that is no question may be the provisional answer's own doing.
      const fresh = (error.questions ?? []).filter(({ text }) => !asked.has(text) && !later.has(text));
      // A second question about a column may rest on the answer to the first.
      const doubted = new Set([...asked.values()].flatMap(({ columns }) => columns));
      for (const question of fresh)
        (question.columns.some((name) => doubted.has(name)) ? later : asked).set(question.text, question);
      const answers = fresh.map(provisionalAnswer).filter((answer) => answer !== undefined);
      if (answers.length === 0 || answers.length < fresh.length) break;
      provisional = answers.reduce(withAnswer, provisional);
    }
  }
  throw Object.assign(askingAll([...asked.values()]), { column: first?.column });
}
