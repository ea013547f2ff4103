// Values that lie only on rows with no outcome, as REDCap writes a form that repeats.
import { asking, listOf, quote } from "@islet/core/errors";
import type { Cell } from "@islet/tables";
import type { RawColumn, RawTable } from "@islet/tables/cells";
import type { Profile } from "../profile.ts";
import type { Role } from "./assign-roles.ts";

/** A form's name, its status and its count of repeats are bookkeeping. */
function holdsResults({ cells, codes }: RawColumn, isMissingCell: (cell: Cell) => boolean): boolean {
  const filled = Array.from(codes, (code) => cells[code]).filter((cell) => !isMissingCell(cell));
  const counts = filled.every(
    (cell, at) => Number(cell) === 1 || Number(cell) === Number(filled[at - 1]) + 1,
  );
  return new Set(filled).size > 1 && !counts;
}

/**
 * Asks about the empty columns that have results on other rows of the same patients. Where those rows are other
 * patients', as with infants whose outcome was not asked, nothing is lost. `labelled` are the profiles of `whole`'s columns.
 */
export function askAboutStrandedValues(
  whole: RawTable,
  labelled: readonly Profile[],
  roles: readonly Role[],
): void {
  const empty = [...roles.keys()].filter((at) => roles[at].leftOut === "empty");
  const stranded = empty.filter(
    (at) =>
      !/^redcap_|^repeat instr/i.test(labelled[at].name) &&
      holdsResults(whole.columns[at], labelled[at].cleaning.isMissingCell),
  );
  if (stranded.length === 0) return;
  const { cells, codes } = whole.columns[stranded[0]];
  const rows = [...codes.keys()].filter(
    (row) => !labelled[stranded[0]].cleaning.isMissingCell(cells[codes[row]]),
  );
  const key = [...roles.keys()].find((at) => {
    if (!roles[at].identifies) return false;
    const known = new Set(labelled[at].raw.cells.map(String));
    const wholeColumn = whole.columns[at];
    return (
      rows.filter((row) => known.has(String(wholeColumn.cells[wholeColumn.codes[row]]))).length >
      rows.length / 2
    );
  });
  if (key === undefined) return;
  const names = stranded.map((at) => labelled[at].name);
  throw asking(
    names,
    `The values of ${listOf(names.map(quote))} are all on rows with no outcome, such as row ${whole.rowNumbers[rows[0]]}, which are ` +
      `other rows of the same ${quote(labelled[key].name)}. Put one value for each patient on the row with the outcome, or ` +
      `train without them: \`drop\` "${names.join(",")}".`,
    [{ text: "Train without them", change: { drop: names } }],
  );
}
