import type { ColumnView } from "@islet/recipes";
import type { JSX } from "preact";
import { Select, Text, Ticks } from "../../controls.tsx";
import type { OutcomeProps } from "../choices.tsx";

/** These were said of another follow-up. */
const OUTDATED = {
  start: undefined,
  entry: undefined,
  riskFrom: undefined,
  competing: undefined,
  negative: undefined,
  horizon: undefined,
  known: undefined,
};

export const toHorizons = (text: string): string[] => text.split(/\s*[,;]\s*|\s+(?=\d)/).filter(Boolean);

/** The value of the choice that turns `entry` off. */
const FROM_START = "false";

export function FollowUpChoices({
  form,
  columns,
  read,
  trained,
  target,
}: OutcomeProps & { target?: ColumnView }): JSX.Element | null {
  if (trained ? !trained.followUp : !target) return null;
  const end = columns.find(({ name }) => name === (form.settings.followUp ?? trained?.followUp?.name));
  const times = (...types: string[]): string[] =>
    columns
      .filter((column) => column !== target && (trained || types.includes(column.type)))
      .map(({ name }) => name);
  const asTrained = (column = "none"): string | undefined => trained && `(as in training: ${column})`;
  const wording = trained
    ? { label: "Follow-up in this table" }
    : { also: OUTDATED, hint: "If patients were followed for different times." };
  return (
    <>
      <Select
        form={form}
        option="followUp"
        none={asTrained(trained?.followUp?.name)}
        choices={times("number", "date")}
        {...wording}
      />
      {(trained || end?.type === "date") && (
        <Select
          form={form}
          option="start"
          none={asTrained(trained?.followUp?.start)}
          choices={times("date")}
        />
      )}
      {(trained || end) && (
        <Select
          form={form}
          option="entry"
          none={asTrained(trained?.followUp?.entry)}
          choices={[
            ...(trained?.followUp?.entry
              ? [[FROM_START, "(all were observed from the start)"] as const]
              : []),
            ...times("number", "date").filter((name) => name !== end?.name),
          ]}
          parse={(text) => (text === FROM_START ? false : text || undefined)}
          hint="When each patient came under observation. With rows of start and stop, the start."
        />
      )}
      {end && !trained && (form.settings.entry || form.settings.riskFrom) && (
        <Text
          form={form}
          option="riskFrom"
          hint="Such as an age. Leave it empty for the earliest that the table supports."
        />
      )}
      {end && !trained && (
        <Text
          form={form}
          option="horizon"
          hint="Such as 5, 10, in the unit of the follow-up. Leave it empty for one round time."
          parse={toHorizons}
        />
      )}
      {target?.values && (trained || (end && target.values.length > 2)) && (
        <Ticks form={form} option="competing" choices={target.values} assumed={read?.followUp?.competing} />
      )}
    </>
  );
}
