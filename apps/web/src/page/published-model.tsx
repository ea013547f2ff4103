// A published equation, typed in and made into a model.

import { inputText } from "@islet/pages";
import { aboutOption, COMMAND_OPTIONS, helpOf } from "@islet/plan";
import type { DefineOptions } from "@islet/recipes";
import type { JSX } from "preact";
import { Text } from "./controls.tsx";
import { useForm } from "./form.ts";
import { useAnswer } from "./hooks.ts";
import { parsed } from "./other-options.tsx";
import { Questions } from "./questions.tsx";
import { commandLine, download, type Upload } from "./settings.ts";
import { inPageWords } from "./wording.ts";

/** Display names come from a file, which this screen does not take. */
const { labels, ...OPTIONS } = COMMAND_OPTIONS.define;

export function PublishedModel({ onUse }: { onUse(model: Upload): void }): JSX.Element {
  const form = useForm();
  const { settings } = form;
  const { value, questions, stale } = useAnswer(
    settings.risk ? (library) => library.define(settings as DefineOptions) : undefined,
    [settings],
  );
  const calculator = useAnswer(value && ((library) => library.calculator(value.onnx)), [value]);
  const page = calculator.stale ? undefined : calculator.value;
  return (
    <>
      <h2>1. Type in the equation</h2>
      <div class="fields">
        {Object.entries(OPTIONS).map(([option, schema]) => {
          const help = helpOf(schema).replace("repeatable", "semicolons between several");
          return (
            <Text
              key={option}
              form={form}
              option={option}
              label={aboutOption(schema)?.title}
              hint={`${help[0].toUpperCase()}${help.slice(1)}.`}
              separator="; "
              parse={(text) => parsed(schema, text)}
            />
          );
        })}
      </div>
      <Questions questions={questions} />
      {value && !stale && (
        <>
          <h2>2. Check what it asks for</h2>
          <ul>
            {value.inputs.map((input) => (
              <li key={input.name}>{inputText(input)}</li>
            ))}
          </ul>
          {value.notices.map((notice) => (
            <p class="warning" key={notice}>
              {inPageWords(notice)}
            </p>
          ))}
          <p class="buttons">
            <button
              type="button"
              class="main"
              onClick={() => onUse({ name: "model.onnx", bytes: value.onnx })}
            >
              Use it on patients
            </button>
            <button type="button" onClick={() => download("model.onnx", value.onnx)}>
              Download this model
            </button>
            <button type="button" disabled={!page} onClick={() => page && download("calculator.html", page)}>
              Download its calculator
            </button>
          </p>
          <pre>{commandLine("define", [], settings)}</pre>
        </>
      )}
    </>
  );
}
