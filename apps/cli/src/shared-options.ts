import { SELECTORS } from "@islet/feature-selection/names";
import { type Command, Option } from "commander";
import {
  collect,
  onlyOnce,
  parseList,
  parseMissing,
  parseNumber,
  parseSetting,
  parseShare,
  wholeNumberFrom,
} from "./parse-values.ts";

export function withFileOptions(command: Command): Command {
  return command
    .optionsGroup("Visits:")
    .option(
      "--visits <file>",
      "a table of each patient's visits or results",
      onlyOnce("Join the tables into one."),
    )
    .option("--visits-sheet <name>", "their sheet, in a workbook")
    .option(
      "--as-of <time|column>",
      "the moment of prediction; nothing later is read (a model remembers all but a date)",
    )
    .optionsGroup("File:")
    .option(
      "--where <condition>",
      "only the rows that meet it, such as \"Age >= 18 and Sex == 'male'\"",
      onlyOnce("Join the conditions with and."),
    )
    .option(
      "--time-unit <[column=]unit>",
      "what a column of times counts, such as days, where its name does not say",
      parseList,
    )
    .option(
      "--time-zone <zone>",
      "the zone of times that are written with none, such as UTC or Europe/Berlin",
    )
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
  ).argParser(onlyOnce("Join the tables into one."));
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

export function withFollowUpOptions(
  command: Command,
  horizons = "one round time that the follow-up supports",
): Command {
  return command
    .optionsGroup("Follow-up:")
    .option("--follow-up <column>", "how long each patient was followed; --target is then how that ended")
    .option("--start <column>", "the date on which follow-up began; --follow-up is then the date of its end")
    .option(
      "--competing <values>",
      "values of the target after which the outcome cannot happen, such as death",
      parseList,
    )
    .option("--horizon <times>", `give the risk by these times, such as 5 or "18 months" (default: ${horizons})`, parseList);
}

export function withOutcomeOptions(command: Command, isRequired = true): Command {
  return command
    .addOption(
      new Option("--target <column>", "the column that holds the outcome").makeOptionMandatory(isRequired),
    )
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
    .option("--positive-above <number>", "for a numeric target: it happened above this value", parseNumber);
}

export function withTableOptions(command: Command): Command {
  withOutcomeOptions(command.optionsGroup("Table:"))
    .option("--features <columns>", "use only these predictors", parseList)
    .option("--always <columns>", "predictors that no selection drops, and no penalty shrinks", parseList)
    .option("--drop <columns>", "leave these columns out", parseList)
    .option("--categorical <columns>", "read these columns' numbers as codes", parseList)
    .addOption(numericOption())
    .option("--zero-is-missing <columns>", "read 0 as a missing value in these columns", parseList)
    .option("--group <column>", "keep rows with one value in one fold (default: the patient, if rows repeat)")
    .option("--no-group", "take each row as another patient")
    .addOption(weightsOption())
    .addOption(labelsOption());
  withFollowUpOptions(command)
    .optionsGroup("Visits:")
    .option("--visit-time <column>", "the time of each visit; without --visits, the table has a row for each")
    .option("--key <column>", "whose each visit is (default: the one name that both tables have)")
    .option("--variable <column>", "in a long table, what was measured")
    .option("--value <column>", "in a long table, the result");
  return withFileOptions(command);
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
    .option(
      "--max-features <count>",
      "use at most so many predictors, chosen inside every fit",
      wholeNumberFrom(1),
    )
    .option("--spline <column[=knots]>", "give these measurements a restricted cubic spline", parseList)
    .option("--interaction <a:b>", "add the products of these pairs of predictors", parseList)
    .option(
      "--reference <column=level>",
      "the level that a category's others are measured against; repeatable",
      collect,
    )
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

export function readAsOption(): Option {
  return new Option(
    "--read-as <column=scale>",
    "what an existing score holds: percent, risk or score; repeatable",
  ).argParser(collect);
}

export function compareOption(): Option {
  return new Option("--compare <columns>", "set these existing scores or risks beside the model").argParser(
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
    .option("--time <column>", "test on the latest rows, by this date, number or text such as 2009_10")
    .option("--test-share <share>", "the share tested by holdout and time (default: 0.2)", parseShare)
    .addOption(subgroupOption())
    .addOption(compareOption())
    .addOption(readAsOption())
    .option(
      "--baseline <columns>",
      "also fit the model on these predictors alone, to see what the others add",
      parseList,
    )
    .option("--out-of-fold <file>", "write each patient's out-of-fold risk as CSV");
}

/** --force is offered only by a command that writes files. */
export function withOutputOptions(command: Command): Command {
  const writes = command.options.some(({ long }) => long?.startsWith("--out"));
  command.optionsGroup("Running:");
  if (writes) command.option("--force", "replace existing files");
  return command.option("--json", "print one JSON document").helpOption("-h, --help", "show this help");
}

export function jobsOption(): Option {
  return new Option(
    "--jobs <count>",
    "processes to use; it never changes a result (default: one for each core)",
  ).argParser(wholeNumberFrom(1));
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
    .addOption(jobsOption())
    .option("--queue <url>", 'run the fits on the machines where "islet worker" listens to this Redis');
  return withOutputOptions(command);
}

export interface OutputFlags {
  readonly force?: boolean;
  readonly json?: boolean;
}
