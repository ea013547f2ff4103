// Which of a sheet's first rows are its header, and what they call each column.

import { foldText, type Labels } from "@islet/core/schema";
import { groupBy } from "@islet/numeric";
import { type Cell, isBlank, type Row, unquoted } from "./batch.ts";

export interface Header {
  readonly names: string[];
  /** From a row of units or of question texts. */
  readonly labels: Labels;
  /** The position of the first row below the header. */
  readonly end: number;
}

/** Under the first row of a header there may be one of names, one of questions and one of units. */
const MOST_LOWER_ROWS = 3;
const UNIT =
  /^[([].*[)\]]$|^\S{0,9} ?\/ ?\S{1,12}$|^(%|°.?|[mkcdnµμ]?(g|m|l|s|mol|eq|pa|v)|mm ?hg|bpm|fl|pg|iu|lbs?|min|h|hrs?|yrs?|(year|month|week|day|hour|minute|second|point)s|jahren?|ans|años|anni|anos|tage|jours|días)$/i;

/** The values that a column may have, as in 0/1 or 1-5. */
const CODING = /^\d+( ?[-–/] ?\d+)+$/;

/** Returns a function that counts how many of these names a row holds. */
export function nameCounter(expected: readonly string[]): (row: Row) => number {
  const names = new Set(expected.map(foldText));
  return (row) => row.filter((cell) => names.has(foldText(unquoted(cell)))).length;
}

/** Whether a row is like the rows round it, in having figures and answers where they do. A header is not. */
function looksLikeData(head: readonly Row[], at: number): boolean {
  const filled = [...head[at].keys()].filter((column) => !isBlank(head[at][column] ?? ""));
  const alike = filled.filter((column) => {
    const cell = head[at][column];
    return head.some(
      (row, other) =>
        other !== at && (row[column] === cell || (isFigure(cell) && isFigure(row[column] ?? ""))),
    );
  });
  return alike.length >= filled.length / 2;
}

/** The first row that is about as full as any, preferring one with an expected name. */
function firstFullRow(head: readonly Row[], countNames: (row: Row) => number): number {
  const filled = head.map((row) => row.filter((cell) => !isBlank(cell)).length);
  const isFull = (at: number): boolean => filled[at] > Math.max(...filled) / 2;
  const named = head.findIndex((row, at) => isFull(at) && countNames(row) > 0 && !looksLikeData(head, at));
  return named >= 0 ? named : head.findIndex((_, at) => isFull(at));
}

/** It starts as a number, a limit or a date does, and is not a unit or a key such as 10^9/L or 1=yes. */
function isFigure(cell: Cell): boolean {
  return (
    typeof cell === "number" ||
    (/^[\s<>≤≥=+-]*[.,]?\d/.test(cell) && !/\d ?(\^|\*|= ?\p{L}|\/\p{L})/u.test(cell))
  );
}

/** Whether a row holds words where the rows below hold figures or a few answers, and nothing that they hold. */
function describesColumns(row: Row, body: readonly Row[]): boolean {
  let evidence = 0;
  for (const [column, cell] of row.entries()) {
    // Such marks for a missing value could as well be a patient's.
    if (isBlank(cell) || /^\s*(\W|n\W?[ad]\W?|nan|null|#.*)\s*$/i.test(String(cell).replace("%", "pc")))
      continue;
    const below = body.map((other) => other[column] ?? "").filter((other) => !isBlank(other));
    if (CODING.test(String(cell)) && !below.some((other) => CODING.test(String(other)))) continue;
    if (isFigure(cell)) return false;
    const answers = new Set(below.map((other) => foldText(String(other))));
    if (answers.has(foldText(String(cell)))) return false;
    if (below.filter(isFigure).length > below.length / 2) evidence += 3;
    else if (below.length >= 20 && answers.size <= below.length / 4) evidence++;
  }
  return evidence >= 3;
}

/** Whether a cell of a header's upper row heads several columns, or lies under one that does. */
function isInSpan(upper: readonly string[], lower: readonly string[], at: number): boolean {
  const continues = (column: number): boolean =>
    Boolean(lower[column]) && column > 0 && (!upper[column] || upper[column] === upper[column - 1]);
  return !upper[at] || continues(at) || continues(at + 1);
}

/** Whether a row is filled just under the headings that span columns, as the minutes of a glucose test are. */
function dividesSpans(upperRow: Row, row: Row): boolean {
  const [upper, lower] = [upperRow, row].map((cells) => Array.from(row, (_, at) => unquoted(cells[at])));
  const spanned = upper.map((_, at) => Boolean(lower[at]) && isInSpan(upper, lower, at));
  return (
    Boolean(upper[spanned.indexOf(true)]) &&
    spanned.includes(false) &&
    lower.every((text, at) => spanned[at] || text === "" || text === upper[at])
  );
}

/** A repeated name gets the heading above it, if that sets it apart, and otherwise its number. */
export function distinctNames(names: readonly string[], headings: readonly string[] = []): string[] {
  const distinct = [...names];
  for (const [name, columns] of groupBy(names.keys(), (at) => names[at])) {
    if (name === "" || columns.length === 1) continue;
    const above = new Set(columns.map((at) => headings[at] ?? ""));
    const useHeadings = above.size === columns.length && !above.has("");
    for (const [count, at] of columns.entries())
      distinct[at] = useHeadings ? `${headings[at]} ${name}` : `${name} (${count + 1})`;
  }
  return distinct;
}

/** Each column's heading: the nearest text at or before it. */
function headingsOf(row: readonly string[], width: number): string[] {
  let heading = "";
  return Array.from({ length: width }, (_, at) => {
    heading = row[at] || heading;
    return heading;
  });
}

/** The names in a header of several rows. Under a heading that spans columns, the lower row has them. */
function namesIn(rows: readonly string[][], countNames: (row: Row) => number): string[] {
  const [upper, lower = []] = rows;
  const spanned = upper.map((_, at) => Boolean(lower[at]) && isInSpan(upper, lower, at));
  if (!spanned.includes(true)) {
    const best = rows.reduce((most, row) => (countNames(row) > countNames(most) ? row : most));
    return best.map((name, at) => name || rows.find((row) => row[at])?.[at] || "");
  }
  const headings = headingsOf(upper, upper.length);
  return upper.map((name, at) => {
    if (spanned[at] && isFigure(lower[at])) return `${headings[at]} ${lower[at]}`.trim();
    return lower[at] && (spanned[at] || !UNIT.test(lower[at])) ? lower[at] : name;
  });
}

function labelsIn(
  rows: readonly string[][],
  plainNames: readonly string[],
  names: readonly string[],
): Labels {
  const notes = rows.map((row) => row.map((text, at) => (text === plainNames[at] ? "" : text)));
  const areUnits = notes.map(
    (row) => row.filter((text) => UNIT.test(text)).length >= row.filter(Boolean).length / 2,
  );
  const entries = names.map((name, at) => {
    const unit = notes.find((row, tier) => row[at] && (areUnits[tier] || UNIT.test(row[at])))?.[at];
    const label = notes.find((row) => row[at] && row[at] !== unit)?.[at];
    return [
      name,
      { ...(label && { label }), ...(unit && { unit: unit.replace(/^[([](.*)[)\]]$/, "$1") }) },
    ] as const;
  });
  return Object.fromEntries(entries.filter(([, label]) => Object.keys(label).length > 0));
}

/** `head` starts with a row that is not empty. `expected` holds names that tell the header from a title. */
export function findHeader(head: readonly Row[], expected: readonly string[]): Header {
  const countNames = nameCounter(expected);
  const full = firstFullRow(head, countNames);
  let end = full + 1;
  while (
    end <= full + MOST_LOWER_ROWS &&
    end < head.length &&
    (describesColumns(head[end], head.slice(end + 1)) ||
      (end === full + 1 && dividesSpans(head[full], head[end])))
  )
    end++;

  const width = Math.max(...head.slice(full, end).map((row) => row.length));
  const textsOf = (row: Row = []): string[] => Array.from({ length: width }, (_, at) => unquoted(row[at]));
  const [above, rows] = [textsOf(head[full - 1]), head.slice(full, end).map(textsOf)];
  // The row above is a title, unless it has several cells, and one names a column that has no other name.
  const reachesUp = above.filter(Boolean).length > 1 && above.some((text, at) => text && !rows[0][at]);
  if (reachesUp) rows.unshift(above);
  const plainNames = namesIn(rows, countNames);
  const hasTiers = rows[0].some(
    (_, at) => rows[1]?.[at] && plainNames[at].endsWith(rows[1][at]) && isInSpan(rows[0], rows[1], at),
  );
  const names = distinctNames(plainNames, headingsOf(hasTiers ? rows[0] : above, width));
  return { names, labels: labelsIn(rows.slice(hasTiers ? 1 : 0), plainNames, names), end };
}
