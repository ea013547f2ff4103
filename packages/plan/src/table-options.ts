// The part of a plan that says what the table is: who is included, what the outcome is, and what each column means.
import { z } from "zod";
import { amount, inGroup, names, oneOrMore, text } from "./option.ts";

const [column, columns] = [text.optional(), names.optional()];
const values = oneOrMore(z.union([text, z.number(), z.boolean()])).optional();
const code = z.union([text, z.number()]);
const ADDS = { adds: true } as const;
const JOIN_TABLES = "Join the tables into one.";

const outcome = inGroup("Outcome");
export const OUTCOME = {
  target: outcome(text, "Outcome", "column", "the column that holds the outcome"),
  positive: outcome(
    values,
    "Values that mean it happened",
    "values",
    "the values that mean it happened, unless 0/1, no/yes and the like",
  ),
  negative: outcome(
    values,
    "Values that mean it did not happen",
    "values",
    "the values that mean it did not, or with follow-up censoring; rows with any other are left out",
  ),
  positiveAbove: outcome(
    amount.optional(),
    "It happened above",
    "number",
    "for a numeric target: it happened above this value",
  ),
  ordered: outcome(
    values,
    "Grades, from the lowest",
    "values",
    "for an outcome with grades: its values, from the lowest; a + merges two, as in none,mild+moderate,severe",
  ),
  classes: outcome(
    values,
    "Classes, in no order",
    "values",
    "for an outcome with several classes: its values; a + merges two",
  ),
  cut: outcome(
    z.union([text, z.number()]).optional(),
    "Level that thresholds are for",
    "level",
    "the class, or the lowest of the grades, that thresholds, net benefit and explanations are for (default: the middle grade, or the last class)",
  ),
  followUp: outcome(
    column,
    "Follow-up time",
    "column",
    "how long each patient was followed; the target is then how that ended",
  ),
  start: outcome(
    column,
    "Date on which follow-up began",
    "column",
    "the date on which follow-up began; the follow-up is then the date of its end",
  ),
  entry: outcome(
    z.union([text, z.literal(false)]).optional(),
    "Late entry",
    "column",
    "when each patient came under observation, on the follow-up's clock; with rows of start and stop, the start",
    { off: "everyone was observed from the start" },
  ),
  riskFrom: outcome(
    code
      .refine(
        (time) => /^\s*[\d.e+]+\s*\p{L}*\s*$/u.test(String(time)),
        'It must be a time, such as 50 or "50 years"',
      )
      .optional(),
    "Risk from this time",
    "time",
    "count risks from this time, such as an age, among those still free of the outcome (default: 0, or with late entry the time by which enough have entered)",
  ),
  closedOn: outcome(
    text.optional(),
    "Date on which the data were closed",
    "date",
    "when follow-up ended for those with no outcome and no date of ending, or a placeholder such as 9999-12-31",
  ),
  competing: outcome(
    values,
    "Competing events, such as death",
    "values",
    "values of the target after which the outcome cannot happen, such as death",
  ),
  horizon: outcome(
    oneOrMore(
      code.refine(
        (time) => /^\s*[\d.e+]+\s*\p{L}*\s*$/u.test(String(time)) && Number.parseFloat(String(time)) > 0,
        'It must be a time above 0, such as 5 or "18 months"',
      ),
    ).optional(),
    "Risk by these times",
    "times",
    'give the risk by these times, such as 5 or "18 months" (default: a saved model\'s own, or one round time that the follow-up supports)',
  ),
};

export const ROLES = ["measurement", "category", "date", "left out"] as const;
export type Role = (typeof ROLES)[number];

const label = z.strictObject({
  label: text.optional(),
  unit: text.optional(),
  values: z.record(text, text).optional(),
});
const role = inGroup("Columns");
export const COLUMNS = {
  columns: role(
    z.record(text, z.enum(ROLES)).optional(),
    "Roles of columns",
    "name: role",
    "each column's role, as a plan states it; the options below override it",
    { flag: false },
  ),
  derive: role(
    oneOrMore(text).optional(),
    "New columns",
    "name=formula",
    'a new column, such as "bmi = weight / height^2", which the model works out by itself; repeatable',
    { typed: "repeated", ...ADDS },
  ),
  features: role(
    columns,
    "Predictors",
    "columns",
    "use only these predictors, even one that looks like a date, an identifier or a follow-up time",
  ),
  known: role(
    columns,
    "Known when the prediction is made",
    "columns",
    "these are known when the prediction is made, though they look as if they came later",
    ADDS,
  ),
  always: role(
    columns,
    "Always kept",
    "columns",
    "predictors that no selection drops, and no penalty shrinks",
  ),
  drop: role(columns, "Left out", "columns", "leave these columns out", ADDS),
  categorical: role(columns, "Category", "columns", "read these columns' numbers as codes", ADDS),
  numeric: role(
    columns,
    "Measurement",
    "columns",
    "take every number in these columns as real, even one that looks like a code or a slip",
    ADDS,
  ),
  zeroIsMissing: role(
    columns,
    "Zero is missing",
    "columns",
    "read 0 as a missing value in these columns",
    ADDS,
  ),
  group: role(
    z.union([text, z.literal(false)]).optional(),
    "Patient number",
    "column",
    "keep rows with one value in one fold (default: the patient, if rows repeat)",
    { off: "take each row as another patient" },
  ),
  weights: role(
    column,
    "Sampling weights",
    "column",
    "sampling weights, as of a survey or a case-control sample",
  ),
  cluster: role(
    column,
    "Cluster",
    "column",
    "a clinic, family or sampling unit: folds keep it whole, and intervals allow for it",
  ),
  strata: role(column, "Strata", "column", "the strata of a survey, within which clusters are numbered"),
  counts: role(column, "Patients in each row", "column", "each row stands for so many patients"),
  labels: role(
    z.union([text, z.record(text, label)]).optional(),
    "Display names",
    "file",
    "display names and units: a table with the columns column, label, unit and value",
    { once: JOIN_TABLES },
  ),
};

export const LABELS = { labels: COLUMNS.labels };

const visit = inGroup("Visits");
export const VISITS = {
  visits: visit(column, "Table of visits", "file", "a table of each patient's visits or results", {
    once: JOIN_TABLES,
  }),
  visitsSheet: visit(column, "Sheet of the visits", "name", "their sheet, in a workbook"),
  asOf: visit(
    code.optional(),
    "Moment of prediction",
    "time|column",
    "the moment of prediction: a time, a column or a condition; nothing later is read (a model remembers all but a date)",
  ),
};
/** A saved model remembers these. */
export const VISIT_LAYOUT = {
  visitTime: visit(
    column,
    "Time of each visit",
    "column",
    "the time of each visit; with no second table, the first has a row for each",
  ),
  key: visit(
    column,
    "Whose visit it is",
    "column",
    "whose each visit is (default: the one name that both tables have)",
  ),
  variable: visit(column, "What was measured", "column", "in a long table, what was measured"),
  value: visit(column, "Its result", "column", "in a long table, the result"),
};

const file = inGroup("File");
export const FILE = {
  where: file(
    text.optional(),
    "Only the rows where",
    "condition",
    "only the rows that meet it, such as \"Age >= 18 and Sex == 'male'\"",
    { once: "Join the conditions with and." },
  ),
  sheet: file(text.optional(), "Sheet", "name", "the sheet of a workbook"),
  missing: file(
    z.union([z.array(code), z.record(text, z.union([code, z.array(code)]))]).optional(),
    "Codes for missing",
    "[column=]codes",
    "codes for a missing value, in every column or in one; repeatable",
    { typed: "codes", ...ADDS },
  ),
  timeUnit: file(
    oneOrMore(text).optional(),
    "Unit of time",
    "[column=]unit",
    "what a column of times counts, such as days, where its name does not say",
    ADDS,
  ),
  timeZone: file(
    text.optional(),
    "Time zone",
    "zone",
    "the zone of times that are written with none, such as UTC or Europe/Berlin",
  ),
  decimal: file(
    z.enum(["point", "comma"]).optional(),
    "Decimal mark",
    "mark",
    "the decimal mark, where the file leaves it open",
  ),
  encoding: file(
    text.optional(),
    "Encoding",
    "name",
    "the encoding of text that is not UTF-8, such as windows-1252",
  ),
};

const side = inGroup("Evaluation");
const some = z.union([text, names]).optional();
/** Columns that shape the evaluation, and are no predictors. */
export const SPLIT_COLUMNS = {
  site: side(column, "Site", "column", "leave each hospital or centre out in turn"),
  time: side(
    column,
    "Order in time",
    "column",
    "test on the latest rows, by this date, number or text such as 2009_10",
  ),
};
export const SCORED_COLUMNS = {
  subgroup: side(
    some,
    "Also score within the groups of",
    "columns",
    "also score within each value of these columns",
  ),
  compare: side(
    some,
    "Existing score",
    "columns",
    "set these existing scores, risks or .onnx models beside the model",
  ),
  readAs: side(
    columns,
    "What a score holds",
    "column=scale",
    "what an existing score holds: percent, risk or score; repeatable",
    { typed: "repeated", ...ADDS },
  ),
};
