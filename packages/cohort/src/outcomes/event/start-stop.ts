// Rows of start and stop. A patient's rows must follow each other with no overlap and no hole, and only the last may end in an event.

import { asking, InputError, quote } from "@islet/core/errors";
import { ascendingOrder, CENSORED, EVENT, type EventTimes, groupBy, indicesWhere } from "@islet/numeric";
import type { Profile } from "../../profile.ts";

export interface Spells extends Pick<EventTimes, "times" | "causes"> {
  readonly entries: Float32Array;
  readonly rowNumbers: ArrayLike<number>;
}

/** Times that were worked out apart may differ in their last digits. */
const abut = (exit: number, entry: number): boolean => Math.abs(entry - exit) <= 1e-6 * exit;

/** Fewer rows than this could abut by chance. */
const LEAST_LINKS = 5;
/** Of the rows that repeat a value of the patient's column, at least this share take up where the last left off. */
const LEAST_SHARE = 0.8;

/** The column within whose values the rows abut. It need not be named like an identifier. */
export function patientColumn({ times, entries }: Spells, profiles: readonly Profile[]): Profile | undefined {
  const order = ascendingOrder(new Float64Array(entries));
  let best: { profile?: Profile; links: number } = { links: LEAST_LINKS - 1 };
  for (const profile of profiles) {
    const { cells, codes } = profile.raw;
    const reached = new Float32Array(cells.length).fill(Number.NaN);
    let links = 0;
    for (const row of order) {
      links += Number(abut(reached[codes[row]], entries[row]));
      reached[codes[row]] = times[row];
    }
    if (links > best.links && links >= LEAST_SHARE * (times.length - cells.length)) best = { profile, links };
  }
  const neighbours = indicesWhere(times.length, (row) => abut(times[row - 1], entries[row])).length;
  const late = entries.filter((entry) => entry > entries[order[0]]).length;
  // A measurement that only sometimes stays the same from one row to the next would join too few.
  if (neighbours < Math.max(LEAST_LINKS, late / 2) || best.links >= LEAST_SHARE * neighbours)
    return best.profile;
  throw asking(
    [],
    `${neighbours} rows start when the row before stops, as one patient's would, but no column tells the patients apart. Name one with \`group\`. If each row is another patient, add \`group: false\`.`,
    [{ text: "Each row is another patient", change: { group: false } }],
  );
}

function checkSequence(
  rows: readonly number[],
  { times, causes, entries, rowNumbers }: Spells,
  key: string,
): void {
  const pairs = rows.slice(1).map((row, at) => [rows[at], row]);
  const both = (pair: readonly number[]): string =>
    `Rows ${rowNumbers[pair[0]]} and ${rowNumbers[pair[1]]} have the same ${quote(key)}`;
  const faulty = pairs.filter(([one, next]) => !abut(times[one], entries[next]));
  const overlap = faulty.find(([one, next]) => entries[next] < times[one]);
  if (overlap)
    throw new InputError(
      `${both(overlap)}, and overlap in time, so that patient would be at risk twice. If they are two endpoints, choose one with \`where\`. ` +
        `If ${quote(key)} is a clinic or a family, name it with \`cluster\`, and add \`group: false\`.`,
    );
  const ended = pairs.find(([one]) => causes[one] !== CENSORED);
  if (ended)
    throw new InputError(
      causes[ended[0]] === EVENT
        ? `${both(ended)}, and follow-up goes on after the outcome. Islet cannot model recurrent events. The nearest is the time to the first event: keep each patient's rows up to that one, in the file or with \`where\`. If every row repeats the final status, give it on the last alone.`
        : `${both(ended)}, and follow-up goes on after a competing event. Islet cannot model moves between several states. The nearest is the time to the first event of any kind: keep each patient's rows up to that one. If the outcome can still follow that event, name it with \`negative\` and not \`competing\`.`,
    );
  if (faulty.length > 0)
    throw new InputError(
      `${both(faulty[0])}, with a hole between them, and Islet cannot model time out of observation. If the patient was still observed, as when a row starts on the day after the last one stops, start each row at that stop. ` +
        "If not, the nearest is to censor them at the hole: leave out their later rows. A row that has no outcome, or fails `where`, also leaves a hole.",
    );
}

/** Each patient's rows, in order of time. Rows with a negative `patients` have none. */
export function sequencesOf(spells: Spells, patients: ArrayLike<number>, key: string): number[][] {
  const { entries } = spells;
  const sequences = [
    ...groupBy(entries.keys(), (row) => (patients[row] >= 0 ? patients[row] : -1 - row)).values(),
  ];
  for (const rows of sequences)
    if (rows.length > 1)
      checkSequence(
        rows.sort((a, b) => entries[a] - entries[b]),
        spells,
        key,
      );
  return sequences;
}

/** For patients who were only found once the columns had their roles. */
export function refuseUnjoined(spells: Spells, firstRows: Int32Array, key: string): void {
  if (sequencesOf(spells, firstRows, key).length === firstRows.length) return;
  throw asking(
    [key],
    `Is ${quote(key)} the patient? A few of its values have rows that follow each other. To join those, add \`group\` ${quote(key)}. If each row is another patient, add \`group: false\`.`,
    [
      { text: "It is the patient", change: { group: key } },
      { text: "Each row is another patient", change: { group: false } },
    ],
  );
}
