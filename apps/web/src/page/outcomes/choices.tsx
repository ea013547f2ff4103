// The outcome's column and coding, for a new model or for a saved one on another table.

import { isCoded } from "@islet/core/schema";
import type { CohortSummary, ColumnView } from "@islet/recipes";
import type { JSX } from "preact";
import { Select, Text, Ticks, toNumber } from "../controls.tsx";
import type { Form } from "../form.ts";
import { FollowUpChoices } from "./event/choices.tsx";
import { LevelChoices } from "./levels/choices.tsx";

export interface OutcomeProps {
  readonly form: Form;
  readonly columns: readonly ColumnView[];
  /** As Islet reads it now. */
  readonly read?: CohortSummary["outcome"];
  /** As a saved model has it. */
  readonly trained?: CohortSummary["outcome"];
}

const NO_VALUES = {
  positive: undefined,
  negative: undefined,
  competing: undefined,
  positiveAbove: undefined,
  ordered: undefined,
  classes: undefined,
  cut: undefined,
};

export function OutcomeChoices(props: OutcomeProps): JSX.Element {
  const { form, columns, read, trained } = props;
  const target = columns.find(({ name }) => name === (form.settings.target ?? trained?.name));
  const hasLevels = Boolean(trained?.levels) || "ordered" in form.settings || "classes" in form.settings;
  const values = hasLevels ? undefined : target?.values;
  const wording = trained
    ? {
        label: "Outcome in this table",
        none: isCoded(trained) ? `(as in training: ${trained.name})` : "(choose a column)",
      }
    : { none: "(choose a column)", hint: "What the model should predict." };
  return (
    <div class="fields">
      <Select
        form={form}
        option="target"
        choices={columns.map(({ name }) => name)}
        also={NO_VALUES}
        {...wording}
      />
      {values && <Ticks form={form} option="positive" choices={values} assumed={read?.positive} />}
      {target?.type === "number" && !target.values && !hasLevels && (
        <Text form={form} option="positiveAbove" parse={toNumber} />
      )}
      <LevelChoices {...props} target={target} />
      {!hasLevels && <FollowUpChoices {...props} target={target} />}
      {values && values.length > 2 && (
        <Ticks form={form} option="negative" choices={values} assumed={read?.negative} />
      )}
    </div>
  );
}
