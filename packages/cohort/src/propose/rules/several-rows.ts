// With follow-up, a patient's several rows are seldom so many follow-ups from time 0.
import { ANSWERS, type Answer, listOf, quote } from "@islet/core/errors";
import { CENSORED, EVENT, firstAlike, range } from "@islet/numeric";
import { isNumeric, type Profile, rowValues } from "../../profile.ts";
import { type Evidence, FEW_VALUES, LEAST_SETS, narrowed, type RowRule, rowsOfSets } from "./row-rule.ts";
import { entryAnswer, onClock } from "./same-clock.ts";

/** Rows of start and stop: one column takes up where the row before left off. */
export const startAndStop: RowRule = ({ rows: { profiles, observed }, options }) =>
  (options.entry === undefined ? observed.clocks : []).flatMap((clock) =>
    profiles.flatMap((profile) => {
      const { name, tally } = profile;
      if (name === clock.name || !isNumeric(profile) || tally.rows < clock.times.length) return [];
      const starts = new Float32Array(rowValues(profile));
      const later = range(starts.length).filter((row) => starts[row] > tally.values[0]);
      const abutting = later.filter(
        (row) => starts[row] === clock.times[row - 1] && starts[row] < clock.times[row],
      ).length;
      if (abutting < Math.max(LEAST_SETS, later.length / 2)) return [];
      return {
        columns: [name],
        text: `Are these rows of start and stop? ${quote(name)} takes up where ${quote(clock.name)} left off in the row before. If so, add \`entry\` ${quote(name)}. If not, add \`known\` ${quote(name)}.`,
        answers: [entryAnswer(name), ANSWERS.known(name)],
      };
    }),
  );

/** With no number for the patient, theirs are the rows that agree in all but the outcome and this column. */
function rowsAlikeBeside(
  stacking: Profile,
  { rows: { profiles, sides, labels } }: Evidence,
): Int32Array | undefined {
  if (stacking.rowsPerCell.some((count) => count !== stacking.rowsPerCell[0])) return undefined;
  const others = profiles.filter((profile, at) => profile !== stacking && !sides.outcome.includes(at));
  return firstAlike(
    others.map(({ raw }) => raw.codes),
    labels.length,
  );
}

/** Each patient has one row for each value of some column. */
export const stackedEndpoints: RowRule = (evidence) => {
  const {
    rows,
    patients: { patients, key } = {},
    options: { where, entry },
  } = evidence;
  if (rows.observed.clocks.length === 0 || entry !== undefined || rows.pieces) return [];
  const ofPatients = patients && rowsOfSets(patients);
  const stacking = rows.profiles.find((profile, at) => {
    const { cells, codes } = profile.raw;
    if (profile === key || cells.length > FEW_VALUES || cells.length < 2 || at === rows.sides.outcome[0])
      return false;
    const sets = ofPatients ?? rowsOfSets(rowsAlikeBeside(profile, evidence) ?? new Int32Array());
    const several = sets.filter(({ length }) => length > 1);
    const isOnceEach = (set: number[]): boolean => new Set(set.map((row) => codes[row])).size === set.length;
    return (
      sets.filter(({ length }) => length === cells.length).length > sets.length / 2 &&
      several.filter(isOnceEach).length >= 0.9 * several.length
    );
  });
  if (!stacking) return [];
  const { name } = stacking;
  const { levels } = stacking.category();
  return [
    {
      columns: [name],
      text: `Each patient has a row for each ${quote(name)}: ${listOf(levels.map(quote))}. If those are endpoints, which is the outcome? Choose its rows with \`where\`. If they are one outcome, as in two eyes, add \`known\` ${quote(name)}.`,
      answers: [
        ...levels.map((level) => ({
          text: level,
          change: { where: narrowed(where, stacking, "==", level) },
        })),
        { ...ANSWERS.known(name), text: "They are one outcome" },
      ],
    },
  ];
};

/** So many rows must keep to a pattern, before it is no chance. */
const LEAST_ROWS = 10;

/** A patient's rows end in a way that separate follow-ups would not: all alike, with an event only on the last, or censored only on the last. */
export const severalFollowUps: RowRule = ({
  rows: { profiles, observed, sides },
  patients: { patients, key } = {},
  options,
}) => {
  const [clock] = observed.clocks;
  if (!clock || !patients || !key || options.entry !== undefined) return [];
  const { times, ended } = clock;
  const sets = rowsOfSets(patients).filter(({ length }) => length > 1);
  const steps = sets.flatMap((set) => set.slice(1).map((row, at) => [set[at], row]));
  const rising = profiles.filter((profile, at) => {
    if (sides.outcome.includes(at) || !isNumeric(profile) || profile.tally.values.length > times.length - 1)
      return false;
    const values = rowValues(profile);
    return steps.every(([one, next]) => values[one] < values[next] && values[next] <= times[next]);
  });
  const asking = (text: string, answers: Answer[] = []) => [
    {
      columns: [key.name],
      text: `${text} If each row is a follow-up of its own, add \`known\` ${quote(key.name)}.`,
      answers: [...answers, { ...ANSWERS.known(key.name), text: "Each row is a follow-up of its own" }],
    },
  ];
  const whose = `Rows with the same ${quote(key.name)}`;
  const areCopies = ([one, next]: number[]): boolean =>
    profiles.every(({ raw }) => raw.codes[one] === raw.codes[next]);
  const alike = steps.filter(([one, next]) => times[one] === times[next] && ended[one] === ended[next]);
  if (alike.length >= 0.95 * steps.length && alike.filter((step) => !areCopies(step)).length >= LEAST_SETS)
    return asking(
      `${whose} repeat one follow-up, as a table of visits does. Each visit would count as a patient, and later values would predict from time 0. Name the visits' times with \`visitTime\`, and the moment of prediction with \`asOf\`.`,
      rising.map(({ name, tally }) => ({
        text: `They are visits at ${name}: predict from the first`,
        change: { visitTime: name, key: key.name, asOf: String(tally.values[0]) },
      })),
    );
  const [earlier, lasts] = [steps.map(([one]) => ended[one]), sets.map((set) => ended[set[set.length - 1]])];
  const count = (causes: number[], cause: number): number => causes.filter((own) => own === cause).length;
  if (count(earlier, CENSORED) === earlier.length && count(lasts, EVENT) >= LEAST_ROWS)
    return asking(
      `${whose} have the outcome only on the last, as rows of start and stop do. If they are such, name the start of each row with \`entry\`, and with dates, the date of time 0 with \`start\`.`,
      rising.map(({ name }) => entryAnswer(name)),
    );
  return count(earlier, EVENT) === earlier.length &&
    Math.min(earlier.length, count(lasts, CENSORED)) >= LEAST_ROWS
    ? asking(
        `${whose} go on after each outcome, as recurrent events do, which Islet cannot model. The nearest is the time to the first event: keep each patient's first row, in the file or with \`where\`.`,
      )
    : [];
};

/** For a saved model, whose new table may have a column of entries that its own had not. */
export const lateEntry: RowRule = ({ rows: { observed }, options, open }) =>
  (options.entry === undefined ? observed.clocks : []).flatMap((clock) =>
    open.flatMap((profile) => {
      const { name, tally } = profile;
      const couldBeTime = isNumeric(profile) && tally.values.length >= 5 && tally.values[0] >= 0;
      const doubt = couldBeTime ? onClock(name, new Float32Array(rowValues(profile)), clock) : undefined;
      if (doubt?.kind !== "earlier") return [];
      return {
        columns: [name],
        text: `${doubt.evidence} If it is when each patient came under observation, add \`entry\` ${quote(name)}. If all were observed from the start, add \`entry: false\`.`,
        answers: [entryAnswer(name), { text: "All were observed from the start", change: { entry: false } }],
      };
    }),
  );
