import { SELECTORS } from "@islet/feature-selection/names";
import { type Command, InvalidArgumentError, Option } from "commander";

export function parseNumber(text: string): number {
  if (text.trim() === "" || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError("It must be a number.");
  return Number(text);
}

export function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (Number.isSafeInteger(parseNumber(text)) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

export function parseShare(text: string): number {
  if (parseNumber(text) > 0 && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError("It must lie between 0 and 1.");
}

/** Items between commas, added to those of an earlier use. Double quotes protect a comma in a name. */
export function parseList(text: string, earlier: string[] = []): string[] {
  const items = Array.from(
    text.matchAll(/\s*"([^"]*)"\s*|[^,]+/g),
    ([item, quoted]) => quoted ?? item.trim(),
  );
  return [...earlier, ...items];
}

/** COLUMN=CODES stays whole, since only the table can say where its name ends. */
function parseMissing(text: string, earlier: string[] = []): string[] {
  return /[^<>=\s,]\s*=/.test(text) ? [...earlier, text] : parseList(text, earlier);
}

function parseValue(text: string): unknown {
  for (const json of [text, text.toLowerCase(), `[${text}]`]) {
    try {
      return JSON.parse(json);
    } catch {}
  }
  return text.includes(",") ? parseList(text) : text.toLowerCase();
}

function parseSetting(text: string, earlier: Record<string, unknown> = {}): Record<string, unknown> {
  const [, key, value] = /^\s*([^=\s]+)\s*=(.+)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError("Write it as key=value, such as epochs=20.");
  return { ...earlier, [key]: parseValue(value.trim()) };
}

export function withFileOptions(command: Command): Command {
  return command
    .optionsGroup("File:")
    .option("--sheet <name>", "the sheet of a workbook")
    .option(
      "--missing <[column=]codes>",
      "codes for a missing value, in every column or in one; repeatable",
      parseMissing,
    )
    .addOption(
      new Option("--decimal <mark>", "the decimal mark, where the file leaves it open").choices([
        "point",
        "comma",
      ]),
    )
    .option("--encoding <name>", "the encoding of text that is not UTF-8, such as windows-1252");
}

export function labelsOption(): Option {
  return new Option(
    "--labels <file>",
    "display names and units: a table with the columns column, label, unit and value",
  );
}

export function numericOption(): Option {
  return new Option(
    "--numeric <columns>",
    "take every number in these columns as a real measurement",
  ).argParser(parseList);
}

export function weightsOption(fallback = ""): Option {
  return new Option(
    "--weights <column>",
    `sampling weights, as of a survey or a case-control sample${fallback}`,
  );
}

function withFollowUpOptions(command: Command): Command {
  return command
    .optionsGroup("Follow-up:")
    .option("--follow-up <column>", "how long each patient was followed; --target is then how that ended")
    .option("--start <column>", "the date on which follow-up began; --follow-up is then the date of its end")
    .option(
      "--competing <values>",
      "values of the target after which the outcome cannot happen, such as death",
      parseList,
    )
    .option(
      "--horizon <times>",
      "give the risk by these times (default: one round time that the follow-up supports)",
      parseList,
    );
}

export function withTableOptions(command: Command): Command {
  command
    .optionsGroup("Table:")
    .requiredOption("--target <column>", "the column that holds the outcome")
    .option(
      "--positive <values>",
      "the values that mean it happened, unless 0/1, no/yes and the like",
      parseList,
    )
    .option(
      "--negative <values>",
      "the values that mean it did not; rows with any other are left out",
      parseList,
    )
    .option("--positive-above <number>", "for a numeric target: it happened above this value", parseNumber)
    .option("--features <columns>", "use only these predictors", parseList)
    .option("--drop <columns>", "leave these columns out", parseList)
    .option("--categorical <columns>", "read these columns' numbers as codes", parseList)
    .addOption(numericOption())
    .option("--zero-is-missing <columns>", "read 0 as a missing value in these columns", parseList)
    .option("--group <column>", "keep rows with one value in one fold (default: the patient, if rows repeat)")
    .option("--no-group", "take each row as another patient")
    .addOption(weightsOption())
    .addOption(labelsOption());
  return withFileOptions(withFollowUpOptions(command));
}

export function settingOption(description: string): Option {
  return new Option("--set <key=value>", description).argParser(parseSetting);
}

export function seedOption(): Option {
  return new Option("--seed <number>", "the seed of all randomness (default: 1)").argParser(
    wholeNumberFrom(0),
  );
}

export function withModelOptions(command: Command, model: Option): Command {
  return command
    .optionsGroup("Model:")
    .addOption(model)
    .addOption(
      new Option("--effort <level>", "how much work auto does (default: normal)").choices([
        "fast",
        "normal",
        "best",
      ]),
    )
    .addOption(settingOption('change an option; repeatable. "islet models NAME" lists them'))
    .addOption(new Option("--select <method>", "select features inside every fit").choices(SELECTORS))
    .addOption(
      new Option("--tune <method>", "search the model's options inside every fit").choices([
        "grid",
        "genetic",
        "swarm",
      ]),
    );
}

export function thresholdOption(fallback: string): Option {
  return new Option(
    "--threshold <risk>",
    `the risk that counts as a positive call (default: ${fallback})`,
  ).argParser(parseShare);
}

export function subgroupOption(): Option {
  return new Option("--subgroup <columns>", "also score within each value of these columns").argParser(
    parseList,
  );
}

export function withFoldOptions(command: Command): Command {
  return command
    .optionsGroup("Evaluation:")
    .option("--folds <count>", "folds of cross-validation (default: 10)", wholeNumberFrom(2))
    .option("--repeats <count>", "times to repeat it with new folds (default: 1)", wholeNumberFrom(1))
    .addOption(thresholdOption("the training prevalence"));
}

export function withEvaluationOptions(command: Command): Command {
  return withFoldOptions(command)
    .addOption(
      new Option(
        "--split <kind>",
        "how rows are held out (default: kfold, or as --site or --time says)",
      ).choices(["kfold", "holdout", "site", "time"]),
    )
    .option("--site <column>", "leave each hospital or centre out in turn")
    .option("--time <column>", "test on the latest rows, by this date or number")
    .option("--test-share <share>", "the share tested by holdout and time (default: 0.2)", parseShare)
    .addOption(subgroupOption())
    .option("--out-of-fold <file>", "write each patient's out-of-fold risk as CSV");
}

/** --force is offered only by a command that writes files. */
export function withOutputOptions(command: Command): Command {
  const writes = command.options.some(({ long }) => long?.startsWith("--out"));
  command.optionsGroup("Running:");
  if (writes) command.option("--force", "replace existing files");
  return command.option("--json", "print one JSON document").helpOption("-h, --help", "show this help");
}

export function withRunOptions(command: Command): Command {
  command
    .optionsGroup("Running:")
    .addOption(seedOption())
    .addOption(
      new Option(
        "--backend <name>",
        "what trains networks (default: auto, the faster of wasm and onnx)",
      ).choices(["auto", "wasm", "onnx", "tfjs"]),
    )
    .option(
      "--jobs <count>",
      "processes to use; it never changes a result (default: one for each core)",
      wholeNumberFrom(1),
    )
    .option("--queue <url>", 'run the fits on the machines where "islet worker" listens to this Redis');
  return withOutputOptions(command);
}

export interface OutputFlags {
  readonly force?: boolean;
  readonly json?: boolean;
}
