// How many patients a study needs, before any data exist.
import { COMMAND_OPTIONS } from "@islet/plan";
import type { JSX } from "preact";
import { useForm } from "./form.ts";
import { useAnswer } from "./hooks.ts";
import { OtherOptions } from "./other-options.tsx";
import { inPageWords } from "./wording.ts";

const OPTIONS = Object.entries(COMMAND_OPTIONS.size);

export function StudySize(): JSX.Element {
  const form = useForm();
  const { value, questions } = useAnswer((library) => library.size(form.settings), [form.settings]);
  return (
    <section>
      <h2>The size of a study</h2>
      <OtherOptions form={form} options={OPTIONS} />
      <div aria-live="polite">
        {questions && <p class="note">{inPageWords(questions[0].text)}</p>}
        {value && <iframe title="The size that is needed" sandbox="allow-scripts" srcdoc={value} />}
      </div>
    </section>
  );
}
