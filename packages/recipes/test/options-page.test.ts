// Writes docs/options.md from the schemas: `npm test -- options-page --update`.
import { kindNamed, registeredKinds } from "@islet/core/specs";
import { describeModel, describeOptions, MODEL_NAMES } from "@islet/recipes";
import { expect, test } from "vitest";

function shown(value) {
  if (Array.isArray(value)) return `[${value.map(shown).join(", ")}]`;
  return String(value?.kind ?? value);
}

function tableOf(options, sklearn = {}) {
  const hasNames = Object.keys(sklearn).length > 0;
  const rows = options.map(({ name, default: value, choices, description }) => {
    const meaning = choices
      ? `${description}: ${choices.map((choice) => `\`${choice}\``).join(", ")}`
      : description;
    return `| \`${name}\` | ${value === null ? "" : `\`${shown(value)}\``} | ${meaning} |${hasNames ? ` ${sklearn[name] ? `\`${sklearn[name]}\`` : ""} |` : ""}`;
  });
  return rows.length > 0
    ? [
        `| Option | Default | Meaning |${hasNames ? " In scikit-learn |" : ""}`,
        `|${" --- |".repeat(3 + hasNames)}`,
        ...rows,
      ].join("\n")
    : "It has no options.";
}

const usual = describeModel("logistic").preparation;

function modelSection(name) {
  const { summary, options, preparation, space } = describeModel(name);
  const changed = preparation
    .filter((option, at) => option.default !== usual[at].default)
    .map((option) => `\`${option.name}=${option.default}\``);
  const tuned = Object.keys(space).map((option) => `\`${option}\``);
  const notes = [
    changed.length > 0 && `It is prepared with ${changed.join(" and ")}.`,
    tuned.length > 0 && `\`--tune\` searches ${tuned.join(", ")}.`,
  ];
  return [
    `### ${name}`,
    [`${summary}.`, ...notes].filter(Boolean).join(" "),
    tableOf(options, kindNamed(name, "learner").definition.sklearn),
  ];
}

function kindSections(wanted) {
  return registeredKinds()
    .filter(
      ({ role, definition }) =>
        wanted.includes(role) && !MODEL_NAMES.includes(definition.kind) && definition.module,
    )
    .map(({ definition }) => definition)
    .sort((a, b) => (a.kind < b.kind ? -1 : 1))
    .flatMap(({ kind, summary, options, sklearn }) => [
      `### ${kind}`,
      `${summary}.`,
      tableOf(describeOptions(options), sklearn),
    ]);
}

test("docs/options.md is what the schemas say", async () => {
  const page = [
    "# Options",
    "Every model and step, generated from their schemas. Change an option with [`--set`](command-line.md#choosing-a-model), or in a\n[spec](models.md#specs). `islet models NAME --json` gives nested defaults in full.",
    "## Preparation",
    "Every named model has these too.",
    tableOf(usual),
    "## Named models",
    ...MODEL_NAMES.flatMap(modelSection),
    "## Other learners",
    ...kindSections(["learner"]),
    "## Steps",
    ...kindSections(["transform", "sampler"]),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../../../docs/options.md");
});
