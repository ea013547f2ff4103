import { asking, InputError } from "@islet/core/errors";
import { expect, test } from "vitest";
import { parsePlan, planJsonSchema, planText } from "./file/index.ts";
import {
  aboutOption,
  COMMAND_OPTIONS,
  choicesOf,
  flagName,
  flagsFor,
  helpOf,
  overridden,
  planSchema,
  valueTyped,
  withAllQuestions,
  withOptionsAs,
  withoutRemedies,
} from "./index.ts";

test("awkward names and reasons survive the file", () => {
  const names = [
    "2019",
    "0389",
    "no",
    "null",
    "a: b",
    "# x",
    "weight, kg",
    " padded ",
    "line\nbreak",
    "__proto__",
    "größe",
  ];
  const plan = {
    target: "1e3",
    always: names,
    positive: ["01"],
    columns: Object.fromEntries(
      names.filter((name) => name !== "__proto__").map((name) => [name, "category"]),
    ),
  };
  const reasons = { options: { positive: "one\ntarget: other" }, columns: { no: "a # b" } };
  expect(parsePlan(planText(plan, reasons))).toEqual(plan);
});

test("a typed plan needs no quotes round numbers that are names or codes", () => {
  expect(parsePlan("target: 2019\ndrop: [0389]\nfolds: 5\nsite:")).toEqual({
    target: "2019",
    drop: ["0389"],
    folds: 5,
  });
});

test("a plan is read as its writer meant it, and one that contradicts itself is refused", () => {
  expect(
    parsePlan("drop: age, sex\nfollow-up: t\nevaluate: no\ngroup: no\nset: [penalty=none]\npositive: no"),
  ).toEqual({
    drop: ["age", "sex"],
    followUp: "t",
    evaluate: false,
    group: false,
    set: { penalty: "none" },
    positive: "no",
  });
  expect(() => parsePlan("target: y\nfold: 5")).toThrow(/Line 2.*Did you mean .*folds/);
  expect(() => parsePlan("drop: [age]\ncolumns:\n  age: measurement")).toThrow(/Delete one/);
  expect(
    overridden(
      { missing: ["age=999"], drop: ["bmi"], columns: { bmi: "left out" } },
      { numeric: ["age"], known: ["bmi"] },
    ),
  ).toMatchObject({ missing: [], drop: [], columns: {} });
});

test("what is typed gets the option's type", () => {
  const { drop, folds, asOf, missing, set, where } = planSchema.shape;
  expect(valueTyped(drop, 'id,"weight, kg"', ["a"])).toEqual(["a", "id", "weight, kg"]);
  expect([valueTyped(folds, "5"), valueTyped(asOf, "5")]).toEqual([5, "5"]);
  expect(valueTyped(missing, "a=9,99", ["-1"])).toEqual(["-1", "a=9,99"]);
  expect(valueTyped(set, "depth=3", { trees: 9 })).toEqual({ trees: 9, depth: 3 });
  expect(() => valueTyped(where, "a > 1", "b > 1")).toThrow(/only once/);
});

test("options are spelled as flags, and users' text is left alone", () => {
  expect(flagsFor({ followUp: "a b", group: false, drop: ["x,y", "z"] })).toBe(
    `--follow-up 'a b' --no-group --drop '"x,y",z'`,
  );
  expect(
    withOptionsAs(
      'Add `followUp` "`drop`", or `group: false`.',
      (key, isOff) => `--${isOff ? "no-" : ""}${flagName(key)}`,
    ),
  ).toBe('Add --follow-up "`drop`", or --no-group.');
});

test("remedies can be left out of a message", () => {
  expect(withoutRemedies('Is `where` right? It has "`a`". If not, add `drop` "x".')).toBe(
    'Is `where` right? It has "`a`".',
  );
});

test("an override replaces a value and what rested on it, and adds to a list of columns", () => {
  const plan = { target: "a", positive: ["x"], drop: ["id", "bmi"], folds: 5, set: { trees: 9 } };
  expect(
    overridden(plan, { target: "b", drop: ["age"], numeric: ["bmi"], set: { depth: 2 }, folds: undefined }),
  ).toEqual({
    target: "b",
    drop: ["id", "age"],
    numeric: ["bmi"],
    folds: 5,
    set: { trees: 9, depth: 2 },
  });
  expect(overridden(plan, { target: "a" })).toEqual(plan);
});

test("the questions of later steps come with the first, and nothing is read under a provisional answer", () => {
  function read({ drop = [] }) {
    const name = ["a", "b", "c"].find((column) => !drop.includes(column));
    if (name) throw asking([name], `${name}?`, [{ text: "Drop", change: { drop: [name] } }]);
    return "read";
  }
  expect(() => withAllQuestions({}, read)).toThrow(InputError);
  expect(() => withAllQuestions({ drop: ["b"] }, read)).toThrow("a?\nc?");
  expect(withAllQuestions({ drop: ["a", "b", "c"] }, read)).toBe("read");
});

// These write the files: `npm test -- packages/plan --update`.
test("docs/study.schema.json is what the schema says", async () => {
  await expect(`${JSON.stringify(planJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../../../docs/study.schema.json",
  );
});

test("so is docs/plan-options.md", async () => {
  const cell = (text) => text.replaceAll("|", "\\|");
  function rowOf([key, schema]) {
    const { flag, argument, off } = aboutOption(schema);
    const name = flagName(key, aboutOption(schema));
    const flags =
      flag === false
        ? ""
        : `\`--${name}${argument ? ` <${argument}>` : ""}\`${off ? `, \`--no-${name}\`` : ""}`;
    const choices = choicesOf(schema)
      ?.map((choice) => `\`${choice}\``)
      .join(", ");
    return `| \`${key}\` | ${cell(flags)} | ${cell(helpOf(schema))}${choices ? `. One of ${choices}` : ""} |`;
  }
  const section = (title, options) =>
    options.length > 0
      ? [`## ${title}`, ["| Key | Flag | Meaning |", "| --- | --- | --- |", ...options.map(rowOf)].join("\n")]
      : [];
  const all = Object.entries(planSchema.shape);
  const groups = [...new Set(all.map(([, schema]) => aboutOption(schema).group))];
  const page = [
    "# Options of a study",
    "Each key is also the library's name for the option. This page is generated from the [plan's](plan.md) schema.",
    ...groups.flatMap((group) =>
      section(
        group,
        all.filter(([, schema]) => aboutOption(schema).group === group),
      ),
    ),
    ...Object.entries(COMMAND_OPTIONS).flatMap(([command, options]) =>
      section(
        `Beside those, for \`${command.replace("Risk", " --risk")}\``,
        Object.entries(options).filter(([key]) => !(key in planSchema.shape)),
      ),
    ),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../../../docs/plan-options.md");
});
