import { describeModel, MODEL_NAMES, type ModelDescription, type OptionDescription } from "@islet/recipes";
import { type OutputFlags, toJson } from "../output.ts";
import { textTable } from "../text-table.ts";

/** A nested spec is shown by its kind; --json has the whole of it. */
function shortValue(value: unknown): string {
  if (Array.isArray(value)) return value.map(shortValue).join(",");
  if (typeof value !== "object") return String(value);
  return value === null ? "-" : String((value as { kind?: string }).kind ?? JSON.stringify(value));
}

function optionsTable(options: readonly OptionDescription[]): string {
  const rows = options.map(({ name, description, choices, default: value }) => [
    name,
    shortValue(value),
    choices ? `${description} (${choices.join(", ")})` : description,
  ]);
  return textTable([["OPTION", "DEFAULT", ""], ...rows], "  ");
}

function describeOne({ name, summary, options, preparation, space }: ModelDescription): string {
  const searched = Object.entries(space).map(([option, values]) =>
    "choices" in values
      ? `${option} among ${values.choices.join(" / ")}`
      : `${option} from ${values.low} to ${values.high}`,
  );
  const sections = [
    `${name}: ${summary}`,
    optionsTable(options),
    `--tune searches ${searched.join("; ")}.`,
    "Preparation, fitted inside every fold:",
    optionsTable(preparation),
  ];
  return `${sections.join("\n\n")}\n\nChange any of them with --set key=value.\n`;
}

function describeAll(models: readonly ModelDescription[]): string {
  return `${textTable(models.map(({ name, summary }) => [name, summary]))}\n\n"islet models NAME" shows a model's options.\n`;
}

export function runModels(name: string | undefined, { json }: OutputFlags): void {
  if (name === undefined) {
    const models = MODEL_NAMES.map(describeModel);
    process.stdout.write(json ? toJson({ models }) : describeAll(models));
  } else {
    process.stdout.write((json ? toJson : describeOne)(describeModel(name)));
  }
}
