// Which columns of the visits hold the patient, the time, the variable and its value.

import { ANSWERS, type Answer, asking, InputError, listOf, quote } from "@islet/core/errors";
import { foldText } from "@islet/core/schema";
import { indicesWhere, take } from "@islet/numeric";
import type { RawTable } from "@islet/tables/cells";
import { cleaningOf, columnFinder, missingTest, namesOf, positionsOf } from "@islet/tables/cells";
import { holdsDates, type Times } from "@islet/tables/time";
import { type Layout, type Seen, timesIn } from "@islet/tables/visits";
import type { TableOptions } from "../options.ts";
import { hintOf } from "../propose/names.ts";

const MOST_CHOICES = 20;
const isMissing = missingTest([]);

function choicesOf(option: keyof TableOptions, names: readonly string[]): Answer[] {
  return names.slice(0, MOST_CHOICES).map((name) => ({ text: name, change: { [option]: name } }));
}

export function layoutOf(
  patients: RawTable,
  visits: RawTable | undefined,
  { key, visitTime, variable, value, asOf, group }: TableOptions,
): Layout {
  const names = namesOf(visits ?? patients);
  const spelled = <Name extends string | undefined>(name: Name): Name =>
    (name && names[positionsOf([name], names)[0]]) as Name;
  if (visitTime === undefined)
    throw asking(
      [],
      `Which column holds the time of each visit? Name one of ${listOf(names.map(quote), 20)} with \`visitTime\`.`,
      choicesOf("visitTime", names),
    );
  if (asOf === undefined)
    throw asking(
      [],
      "The moment of prediction is needed, since nothing after it may be read. Give a time, or a column of them, with `asOf`.",
      [],
      { typed: "asOf" },
    );
  if (value !== undefined && variable === undefined)
    throw new InputError("`value` needs the column that says what was measured. Name it with `variable`.");
  const shared = visits
    ? names.filter(
        (name) =>
          name !== "" &&
          columnFinder(namesOf(patients))(name) >= 0 &&
          ![visitTime, variable, value].map(spelled).includes(name),
      )
    : [];
  const keyName = key ?? (shared.length === 1 ? shared[0] : group || undefined);
  if (keyName === undefined)
    throw asking(
      [],
      `Which column says whose each visit is? Name it with \`key\`.${shared.length > 1 ? ` Both tables have ${listOf(shared.map(quote))}.` : ""}`,
      choicesOf("key", shared.length > 1 ? shared : names),
    );
  const others = names.filter(
    (name) => name !== "" && ![keyName, visitTime, variable].map(spelled).includes(name),
  );
  if (variable !== undefined && value === undefined && others.length > 0)
    throw asking(
      [variable],
      `Which column holds the result of each ${quote(variable)}? Name it with \`value\`. If a row is only an event, such as a diagnosis, give \`value\` ${quote(variable)}.`,
      [...choicesOf("value", others), { text: "None: a row is only an event", change: { value: variable } }],
    );
  return {
    key: spelled(keyName),
    time: spelled(visitTime),
    variable: spelled(variable),
    value: spelled(value) === spelled(variable) ? undefined : spelled(value),
    asOf: String(asOf),
  };
}

/**
 * Read as wide, a long table would mix every test's results into one series. It shows as a column of text that is the only
 * one beside a column of numbers, or that tells apart the rows of one patient and time.
 */
export function refuseLongAsWide(
  visits: RawTable,
  { key, time }: Layout,
  { rows, owners, times }: Seen,
  options: TableOptions,
): void {
  const settled = columnFinder([...new Set([...(options.categorical ?? []), ...(options.drop ?? [])])]);
  const others = visits.columns.filter(({ name }) => ![key, time, ""].includes(name));
  const texts = others.filter(({ cells, codes }) => {
    const isText = cells.map((cell) => /^\s*\p{L}/u.test(String(cell)) && !isMissing(cell));
    return 2 * indicesWhere(rows.length, (at) => isText[codes[rows[at]]]).length > rows.length;
  });
  if (texts.length === others.length) return;
  const repeats = indicesWhere(
    rows.length,
    (at) => owners[at] === owners[at - 1] && times[at] === times[at - 1],
  );
  const naming = texts.find(({ name, codes }) => {
    const seenCodes = take(codes, rows);
    const apart = repeats.filter((at) => seenCodes[at] !== seenCodes[at - 1]).length;
    return (
      settled(name) < 0 &&
      (others.length === 2 || (repeats.length > 0.1 * rows.length && apart > 0.9 * repeats.length))
    );
  })?.name;
  if (naming !== undefined)
    throw asking(
      [naming],
      `Does ${quote(naming)} say what was measured on each row? If so, name it with \`variable\`, and the results with \`value\`. If it is itself a result, name it with \`categorical\`.`,
      [
        { text: "Yes", change: { variable: naming } },
        ANSWERS.categorical(naming, "No, it is itself a result"),
      ],
    );
}

/** A result has the time at which it was taken, and may have a later one at which it was known. Only the second keeps the future out. */
export function askAboutLaterClock(
  visits: RawTable,
  { key, time, variable, value }: Layout,
  clock: Times,
  options: TableOptions,
): void {
  const settled = [key, time, variable, value, ...(options.drop ?? []), ...(options.known ?? [])].map(
    (name = "") => foldText(name),
  );
  for (const column of visits.columns.filter(({ name }) => !settled.includes(foldText(name)))) {
    const { name } = column;
    const areDates = holdsDates(column, cleaningOf(column, visits, options.decimal, []));
    if (
      clock.type === "instants"
        ? !areDates
        : areDates || !["date", "span", "timed"].includes(hintOf(name) ?? "")
    )
      continue;
    const { values } = timesIn(visits, name, options);
    const [later, earlier] = [1, -1].map(
      (sign) =>
        indicesWhere(values.length, (row) => Math.sign(values[row] - clock.values[row]) === sign).length,
    );
    if (later > 0.25 * values.length && earlier <= 0.05 * later)
      throw asking(
        [name],
        `When was each result known? ${quote(name)} is later than ${quote(time)}, so by that a result could be read before anyone had it. ` +
          `If it was known only then, give \`visitTime\` ${quote(name)}. If not, add \`drop\` ${quote(name)}.`,
        [
          { text: `At ${name}`, change: { visitTime: name } },
          { ...ANSWERS.drop(name), text: `At ${time}` },
        ],
      );
  }
}
