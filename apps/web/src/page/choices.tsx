// The choices that have a default.

import { modelText } from "@islet/pages";
import { VISIT_LAYOUT, VISITS } from "@islet/plan";
import type { ColumnView } from "@islet/recipes";
import type { JSX } from "preact";
import { Drop, Select, Text, Ticks, toNumber } from "./controls.tsx";
import { derivedNames } from "./derived-columns.tsx";
import type { Form } from "./form.ts";
import { useAnswer } from "./hooks.ts";
import { Questions } from "./questions.tsx";
import type { Upload } from "./settings.ts";

interface Props {
  readonly form: Form;
  readonly columns: readonly ColumnView[];
}

const namesOf = (columns: readonly ColumnView[], test = (_: ColumnView): boolean => true): string[] =>
  columns.filter(test).map(({ name }) => name);

export function RowsChoice({ form }: Pick<Props, "form">): JSX.Element {
  return <Text form={form} option="where" hint="Such as: age >= 18 and sex == 'female'" />;
}

/** "999, -1; smoker=9,99" is two codes for every column, and two for one. */
const codesIn = (text: string): string[] =>
  text
    .split(";")
    .flatMap((part) => (part.includes("=") ? part : part.split(",")))
    .map((part) => part.trim())
    .filter(Boolean);

export function MissingChoice({ form }: Pick<Props, "form">): JSX.Element {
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

export function MomentChoice({ form }: Pick<Props, "form">): JSX.Element {
  return <Text form={form} option="asOf" hint="A time, a date or a column's name. Nothing later is read." />;
}

export function VisitChoices({
  form,
  columns,
  visits,
  onVisits,
}: Props & { visits?: Upload; onVisits(upload?: Upload): void }): JSX.Element {
  const sheet = form.settings.visitsSheet as string | undefined;
  const { value, questions } = useAnswer(
    visits && ((library) => library.columns(visits.bytes, { sheet, areVisits: true })),
    [visits, sheet],
  );
  const names = namesOf(value?.columns ?? columns);
  function remove(): void {
    onVisits(undefined);
    form.change(
      Object.fromEntries(Object.keys({ ...VISITS, ...VISIT_LAYOUT }).map((option) => [option, undefined])),
    );
  }
  return (
    <>
      <p class="note">
        Add a second table of visits or results. If the first table itself has a row for each visit, only name
        its time.
      </p>
      <Drop
        label="Choose a table of visits"
        upload={visits}
        onUpload={(upload) => {
          onVisits(upload);
          form.change({ visitsSheet: undefined });
        }}
      >
        {visits && (
          <button type="button" onClick={remove}>
            Remove
          </button>
        )}
      </Drop>
      <Questions questions={questions} form={form} />
      <div class="fields">
        <Select form={form} option="visitTime" choices={names} />
        <MomentChoice form={form} />
        <Select form={form} option="key" none="(the column that both tables have)" choices={names} />
        <Select
          form={form}
          option="variable"
          hint="Only if one column names the test on each row."
          choices={names}
        />
        {form.settings.variable !== undefined && <Select form={form} option="value" choices={names} />}
      </div>
    </>
  );
}

const USUAL_MODELS = ["logistic", "cox", "ordinal", "multinomial", "points"];
const modelChoice = (model: Parameters<typeof modelText>[0]): [string, string] => [
  model.name,
  modelText(model),
];

export function StudyChoices({ form, columns }: Props): JSX.Element {
  const { value: models = [] } = useAnswer(async (library) => ({ value: await library.models() }), []);
  const numbers = namesOf(columns, ({ type }) => type === "number");
  return (
    <>
      <div class="fields">
        <Select
          form={form}
          option="model"
          none={modelText({ name: "auto" })}
          choices={models.filter(({ name }) => USUAL_MODELS.includes(name)).map(modelChoice)}
          others={models
            .slice(1)
            .filter(({ name }) => !USUAL_MODELS.includes(name))
            .map(modelChoice)}
          hint="The first few suit most studies."
        />
        <RowsChoice form={form} />
        <Text form={form} option="maxFeatures" parse={toNumber} />
        <Select
          form={form}
          option="site"
          choices={namesOf(columns)}
          hint="Each hospital is then tested by a model of the others."
        />
        <Select
          form={form}
          option="compare"
          choices={numbers}
          hint="It is set beside the model, and is no predictor."
        />
        <Select form={form} option="weights" choices={numbers} />
        <Text
          form={form}
          option="bootstrap"
          hint="How many resamples to make it from, such as 100. Training takes longer."
          parse={toNumber}
        />
      </div>
      <Ticks
        form={form}
        option="subgroup"
        choices={namesOf(
          columns,
          ({ type, name }) => ["number", "category"].includes(type) && name !== form.settings.target,
        )
          .slice(0, 40)
          .concat(derivedNames(form.settings))}
      />
    </>
  );
}
