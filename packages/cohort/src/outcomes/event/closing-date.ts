// Those who are still followed often have no date of ending, or a placeholder. Their follow-up ends when the data were closed.
import { asking, countOf, InputError, quote } from "@islet/core/errors";
import { indicesWhere } from "@islet/numeric";
import { type Times, typedTime } from "@islet/tables/time";

const FIVE_YEARS = 5 * 365 * 86_400_000;

/** A placeholder such as 2099-12-31: the latest date, if it is years after every other and only those still followed have it. */
function farDate(values: Float64Array, isOpen: (row: number) => boolean): number | undefined {
  const latestOf = (dates: Float64Array): number =>
    dates.reduce((most, date) => (Number.isNaN(date) ? most : Math.max(date, most)), -Infinity);
  const latest = latestOf(values);
  const next = latestOf(values.filter((date) => date < latest));
  const isFar = Number.isFinite(next) && latest - next > FIVE_YEARS;
  return isFar && values.every((date, row) => date !== latest || isOpen(row)) ? latest : undefined;
}

/** `isOpen` says whether a row's follow-up could still be going on. */
export function withClosingDate(
  ends: Times,
  isOpen: (row: number) => boolean,
  closedOn?: string,
  timeZone?: string,
): Times {
  const { name, values } = ends;
  if (ends.type !== "instants") return ends;
  const placeholder = farDate(values, isOpen);
  const open = indicesWhere(
    values.length,
    (row) => (Number.isNaN(values[row]) || values[row] === placeholder) && isOpen(row),
  );
  if (open.length === 0 && closedOn === undefined) return ends;
  if (closedOn === undefined)
    throw asking(
      [name],
      `On what date were the data closed? In ${countOf(open.length, "row")} with no outcome, ${quote(name)} is blank or a placeholder such as 9999-12-31, as for those still followed. Give that date with \`closedOn\`.`,
      [],
      { typed: "closedOn" },
    );
  const closing = typedTime(closedOn, `\`closedOn\` ${closedOn}`, 1, timeZone);
  if (closing?.type !== "instants")
    throw new InputError(`\`closedOn\` ${quote(closedOn)} is no date. Write it as 2024-01-31.`);
  const [day] = closing.values;
  const later = indicesWhere(
    values.length,
    (row) => values[row] >= day + 86_400_000 && values[row] !== placeholder,
  ).length;
  // Their events would count, though nobody else's time after that date does.
  if (later > 0)
    throw new InputError(
      `${quote(name)} is after \`closedOn\` in ${countOf(later, "row")}. Give a date by which every row had ended.`,
    );
  const [filled, isDay] = [values.slice(), ends.isDay.slice()];
  for (const row of open) [filled[row], isDay[row]] = [day, closing.isDay[0]];
  return { ...ends, values: filled, isDay };
}
