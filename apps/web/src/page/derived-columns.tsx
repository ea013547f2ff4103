// New columns, from formulas.
import type { JSX } from "preact";
import { Text, Ticks } from "./controls.tsx";
import type { Form } from "./form.ts";
import { listIn, type Settings } from "./settings.ts";

/** The options that may name one, and whose controls would then no longer show it. */
const NAMING = ["drop", "subgroup"];

/** As far as they have been typed. */
export function derivedNames(settings: Settings): string[] {
  const names = listIn(settings, "derive").flatMap((item) => /^`?([^=`]+?)`?\s*=/.exec(item)?.[1] ?? []);
  return [...new Set(names)];
}

export function DerivedColumns({ form }: { form: Form }): JSX.Element {
  const names = derivedNames(form.settings);
  function change(changes: Settings): void {
    const gone = names.filter((name) => !derivedNames(changes).includes(name));
    const lists = NAMING.map((option) => [
      option,
      listIn(form.settings, option).filter((name) => !gone.includes(name)),
    ]);
    form.change({ ...changes, ...(gone.length > 0 && Object.fromEntries(lists)) });
  }
  return (
    <>
      <Text
        form={{ ...form, change }}
        option="derive"
        hint="Such as: bmi = weight / height^2; band = cut(age, 40, 60). The model works them out by itself."
        separator="; "
        parse={(text) => text.split(/\s*;\s*/).filter(Boolean)}
      />
      {names.length > 0 && (
        <Ticks form={form} option="drop" label="New columns that are no predictors" choices={names} />
      )}
    </>
  );
}
