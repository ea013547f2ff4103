// Flags and their help, made from the options' schemas.
import { aboutOption, choicesOf, flagName, helpOf, valueTyped } from "@islet/plan";
import { type Command, InvalidArgumentError, Option } from "commander";
import { z } from "zod";

function parserOf(schema: z.ZodType): (text: string, earlier: unknown) => unknown {
  return (text, earlier) => {
    try {
      return schema.parse(valueTyped(schema, text, earlier));
    } catch (error) {
      throw new InvalidArgumentError(
        error instanceof z.ZodError ? `${error.issues[0].message}.` : Object(error).message,
      );
    }
  };
}

export function addFlags(command: Command, options: Readonly<Record<string, z.ZodType>>): void {
  for (const [key, schema] of Object.entries(options)) {
    const about = aboutOption(schema);
    if (!about || about.flag === false) continue;
    const { group, argument, off } = about;
    const [name, choices] = [flagName(key, about), choicesOf(schema)];
    const option = new Option(`--${name}${argument ? ` <${argument}>` : ""}`, helpOf(schema));
    if (choices) option.choices(choices);
    else if (argument) option.argParser(parserOf(schema));
    command.optionsGroup(`${group}:`).addOption(option);
    if (off) command.option(`--no-${name}`, off);
  }
}
