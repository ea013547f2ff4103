// How a table of new patients differs from the one that a model was trained on.
import type { ColumnView, ModelMetadata } from "@islet/recipes";
import type { JSX } from "preact";
import { NO_VALUES, toNumber } from "./choices.tsx";
import { Select, Text, Ticks } from "./controls.tsx";
import type { Form } from "./form.ts";

/** "999, -1; smoker=9,99" is two codes for every column, and two for one. */
const codesIn = (text: string): string[] =>
  text
    .split(";")
    .flatMap((part) => (part.includes("=") ? part : part.split(",")))
    .map((part) => part.trim())
    .filter(Boolean);

export function MissingChoice({ form }: { form: Form }): JSX.Element {
  return (
    <Text
      form={form}
      option="missing"
      hint="Beside those of training. Such as 999 for every column, or glucose=999; smoker=9"
      parse={codesIn}
      separator="; "
    />
  );
}

export function NewOutcomeChoices({
  form,
  columns,
  outcome: { name, followUp },
}: {
  form: Form;
  columns: readonly ColumnView[];
  outcome: NonNullable<ModelMetadata["outcome"]>;
}): JSX.Element {
  const names = columns.map((column) => column.name);
  const own = columns.find((column) => column.name === (form.settings.target ?? name));
  const asTrained = (column = "none"): string => `(as in training: ${column})`;
  return (
    <div class="fields">
      <Select
        form={form}
        option="target"
        label="Outcome in this table"
        none={asTrained(name)}
        choices={names}
        also={NO_VALUES}
      />
      {own?.values && <Ticks form={form} option="positive" choices={own.values} />}
      {own?.type === "number" && !own.values && <Text form={form} option="positiveAbove" parse={toNumber} />}
      {followUp && (
        <>
          <Select
            form={form}
            option="followUp"
            label="Follow-up in this table"
            none={asTrained(followUp.name)}
            choices={names}
          />
          <Select form={form} option="start" none={asTrained(followUp.start)} choices={names} />
        </>
      )}
      {followUp && own?.values && <Ticks form={form} option="competing" choices={own.values} />}
      {own?.values && own.values.length > 2 && <Ticks form={form} option="negative" choices={own.values} />}
    </div>
  );
}
