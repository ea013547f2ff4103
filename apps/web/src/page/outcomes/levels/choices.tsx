import { MOST_LEVELS } from "@islet/core/outcomes";
import type { ColumnView } from "@islet/recipes";
import type { JSX } from "preact";
import { Select, Text } from "../../controls.tsx";
import type { OutcomeProps } from "../choices.tsx";

const toLevels = (text: string): string[] => text.split(/\s*[,;]\s*/).filter(Boolean);

export function LevelChoices({
  form,
  read,
  trained,
  target,
}: OutcomeProps & { target?: ColumnView }): JSX.Element | null {
  const count = target?.values?.length ?? 0;
  const isChosen = "ordered" in form.settings || "classes" in form.settings;
  if (
    trained ? !trained.levels : !isChosen && (count < 3 || count > MOST_LEVELS || "followUp" in form.settings)
  )
    return null;
  const levels = read?.levels ?? trained?.levels;
  const hint = trained
    ? "Only if this table has other values for the model's levels: those, in the same order."
    : `To predict every value, list them between commas: ${target?.values?.join(", ") ?? ""}. A + merges two.`;
  const keys = trained ? [levels?.ordered ? "ordered" : "classes"] : ["ordered", "classes"];
  return (
    <>
      {keys.map((key) => (
        <Text key={key} form={form} option={key} parse={toLevels} hint={key === keys[0] ? hint : undefined} />
      ))}
      {levels && (
        <Select
          form={form}
          option="cut"
          none="(the default)"
          choices={levels.names.slice(Number(levels.ordered))}
        />
      )}
    </>
  );
}
