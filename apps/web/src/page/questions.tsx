// What Islet asks, what the user has answered, and the way to a box that needs mending.
import type { Question } from "@islet/core/errors";
import type { JSX } from "preact";
import type { Form } from "./form.ts";
import { inPageWords, optionName, valueText } from "./wording.ts";

export function Questions({
  questions = [],
  form,
}: {
  questions?: readonly Question[];
  form?: Form;
}): JSX.Element {
  return (
    <div aria-live="polite">
      {questions.map(({ text, answers }) => (
        <div class="question" key={text}>
          <p>{inPageWords(text)}</p>
          {form && answers.length > 0 && (
            <p class="buttons">
              {answers.map((answer) => (
                <button
                  type="button"
                  key={answer.text}
                  onClick={() => form.answer({ ...answer, question: inPageWords(text) })}
                >
                  {answer.text}
                </button>
              ))}
            </p>
          )}
        </div>
      ))}
    </div>
  );
}

export function Answers({ form }: { form: Form }): JSX.Element | null {
  if (form.answers.length === 0) return null;
  return (
    <ul class="answers" aria-label="Your answers">
      {form.answers.map((answer) => (
        <li key={answer.question + answer.text}>
          <span>
            <small>{answer.question}</small>
            {answer.question ? "You answered" : `${optionName(answer.text)}, from the plan`}:{" "}
            <b>{answer.question ? answer.text : valueText(form.settings[answer.text])}</b>
          </span>
          <button type="button" onClick={() => form.takeBack(answer)}>
            Take back
          </button>
        </li>
      ))}
    </ul>
  );
}

function goTo(option: string): void {
  const box = [...document.getElementsByName(option)].find((element) => !element.closest("[hidden]"));
  box?.closest("details")?.setAttribute("open", "");
  box?.focus();
}

/** For beside the button that a fault holds up, since its box may be far off or folded away. */
export function FaultLinks({ form: { faults = {} } }: { form: Form }): JSX.Element {
  return (
    <>
      {Object.keys(faults).map((option) => (
        <p class="buttons warning" key={option}>
          “{optionName(option)}” needs mending first.
          <button type="button" onClick={() => goTo(option)}>
            Go to it
          </button>
        </p>
      ))}
    </>
  );
}
