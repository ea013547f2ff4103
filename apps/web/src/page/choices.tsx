// The outcome, and the choices that have a default.

import { modelText } from "@islet/pages";
import type { CohortSummary, ColumnView } from "@islet/recipes";
import type { JSX } from "preact";
import { Drop, Select, Text, Ticks } from "./controls.tsx";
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
const isTime = ({ type }: ColumnView): boolean => type === "number" || type === "date";
export const toNumber = (text: string): number => Number(text.replace(",", "."));
export const NO_VALUES = {
  positive: undefined,
  negative: undefined,
  competing: undefined,
  positiveAbove: undefined,
};

export function OutcomeChoices({
  form,
  columns,
  outcome,
}: Props & { outcome?: CohortSummary["outcome"] }): JSX.Element {
  const { target, followUp } = form.settings;
  const [own, end] = [target, followUp].map((name) => columns.find((column) => column.name === name));
  return (
    <div class="fields">
      <Select
        form={form}
        option="target"
        none="(choose a column)"
        choices={namesOf(columns)}
        also={NO_VALUES}
        hint="What the model should predict."
      />
      {own?.values && (
        <Ticks form={form} option="positive" choices={own.values} assumed={outcome?.positive} />
      )}
      {own?.type === "number" && !own.values && <Text form={form} option="positiveAbove" parse={toNumber} />}
      {own && (
        <Select
          form={form}
          option="followUp"
          choices={namesOf(columns, (column) => column !== own && isTime(column))}
          also={{
            start: undefined,
            competing: undefined,
            negative: undefined,
            horizon: undefined,
            known: undefined,
          }}
          hint="If patients were followed for different times."
        />
      )}
      {end?.type === "date" && (
        <Select form={form} option="start" choices={namesOf(columns, ({ type }) => type === "date")} />
      )}
      {end && (
        <Text
          form={form}
          option="horizon"
          hint="Such as 5, 10, in the unit of the follow-up. Leave it empty for one round time."
          parse={(text) => text.split(/\s*[,;]\s*|\s+(?=\d)/).filter(Boolean)}
        />
      )}
      {end && (own?.values?.length ?? 0) > 2 && (
        <>
          <Ticks form={form} option="competing" choices={own?.values ?? []} />
          <Ticks
            form={form}
            option="negative"
            label="Values that mean follow-up ended with no event"
            assumed={outcome?.negative}
            choices={own?.values ?? []}
          />
        </>
      )}
    </div>
  );
}

export function RowsChoice({ form }: Pick<Props, "form">): JSX.Element {
  return <Text form={form} option="where" hint="Such as: age >= 18 and sex == 'female'" />;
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
    form.change({
      visitsSheet: undefined,
      visitTime: undefined,
      key: undefined,
      variable: undefined,
      value: undefined,
      asOf: undefined,
    });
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

const USUAL_MODELS = ["logistic", "cox", "points"];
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
        ).slice(0, 40)}
      />
    </>
  );
}
