// A control for each option of a plan that has none made for it.
import { aboutOption, choicesOf, helpOf, planSchema, valueTyped } from "@islet/plan";
import type { JSX } from "preact";
import type { z } from "zod";
import { Select, Text } from "./controls.tsx";
import type { Form } from "./form.ts";

const WITH_OWN_CONTROLS =
  "target positive negative positiveAbove ordered classes cut followUp start entry riskFrom competing horizon drop derive categorical numeric group weights labels visits visitsSheet asOf visitTime key variable value where missing model maxFeatures bootstrap site subgroup compare";
/** A page has one back end, always scores, and reads a sheet or an encoding only as an answer. */
const NOT_FOR_A_PAGE = "backend evaluate sheet encoding";

const OTHERS: [string, z.ZodType][] = Object.entries(planSchema.shape).filter(
  ([option, schema]) =>
    aboutOption(schema)?.flag !== false &&
    !`${WITH_OWN_CONTROLS} ${NOT_FOR_A_PAGE}`.split(" ").includes(option),
);
export const OTHER_OPTIONS = OTHERS.map(([option]) => option);

/** A semicolon stands where a flag would be repeated. What cannot be read yet goes on as text, and is refused beside its box. */
export function parsed(schema: z.ZodType, text: string): unknown {
  try {
    return text
      .split(/\s*;\s*/)
      .reduce<unknown>((earlier, part) => valueTyped(schema, part, earlier), undefined);
  } catch {
    return text;
  }
}

export function OtherOptions({
  form,
  options = OTHERS,
}: {
  form: Form;
  options?: readonly [string, z.ZodType][];
}): JSX.Element {
  return (
    <div class="fields">
      {options.map(([option, schema]) => {
        const { argument, typed } = aboutOption(schema) ?? {};
        const [choices, help] = [
          choicesOf(schema),
          helpOf(schema).replace("repeatable", "semicolons between several"),
        ];
        const shared = { form, option, hint: `${help[0].toUpperCase()}${help.slice(1)}.` };
        if (!argument)
          return (
            <Select
              key={option}
              {...shared}
              none="No"
              choices={[["true", "Yes"]]}
              parse={(text) => text === "true" || undefined}
            />
          );
        if (choices) return <Select key={option} {...shared} none="(default)" choices={choices} />;
        return (
          <Text
            key={option}
            {...shared}
            separator={typed ? "; " : ", "}
            parse={(text) => parsed(schema, text)}
          />
        );
      })}
    </div>
  );
}
