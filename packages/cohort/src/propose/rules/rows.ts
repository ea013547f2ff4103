// Rules for a table whose rows are not one patient each, with one outcome. Leaving a column out does not settle these.
import { ANSWERS, listOf, type Question, quote } from "@islet/core/errors";
import { foldText } from "@islet/core/schema";
import { firstAlike, groupBy, range, sumOf } from "@islet/numeric";
import { greatestOf, isWhole } from "@islet/tables/codes";
import type { StudyRows } from "../../apply/study-rows.ts";
import type { TableOptions } from "../../options.ts";
import { isNumeric, type Profile, rowValues } from "../../profile.ts";
import type { FoundPatients } from "../patients.ts";
import { entryAnswer } from "./same-clock.ts";

interface Evidence {
  readonly rows: StudyRows;
  /** Absent before they have been looked for. */
  readonly patients?: Partial<FoundPatients>;
  readonly options: TableOptions;
}
type RowRule = (evidence: Evidence) => Question[];

/** A column with no more values than this may be a dimension of a table of frequencies, or name a row's endpoint. */
const FEW_VALUES = 20;
const LEAST_SETS = 15;
const isCoarse = ({ raw }: Profile): boolean => raw.cells.length <= FEW_VALUES;

/** All the other columns are coarse, no two rows agree in them, and they cover most of their combinations. */
const frequencies: RowRule = ({ rows: { profiles, labels, sides }, options }) => {
  const isRowNumber = ({ tally }: Profile): boolean =>
    tally.values.length === labels.length && greatestOf(tally) <= labels.length;
  const columns = profiles.filter((profile) => !isRowNumber(profile));
  if (options.counts !== undefined || columns.filter((profile) => !isCoarse(profile)).length > 1) return [];
  return columns.flatMap((profile) => {
    const { name, tally, hint } = profile;
    const others = columns.filter((other) => other !== profile);
    const couldCount =
      profile !== profiles[sides.outcome[0]] &&
      isNumeric(profile) &&
      isWhole(tally) &&
      tally.values[0] >= 0 &&
      tally.values.length > 2;
    if (!couldCount || !others.every(isCoarse)) return [];
    const combinations = others.reduce((product, { raw }) => product * raw.cells.length, 1);
    const areDistinct = (): boolean =>
      firstAlike(
        others.map(({ raw }) => raw.codes),
        labels.length,
      ).every((first, row) => first === row);
    const looksCounted =
      hint === "count" ||
      (labels.length >= 8 &&
        labels.length >= 0.8 * combinations &&
        sumOf(tally.counts.map((count) => Number(count === 1))) >= 4);
    if (!looksCounted || !areDistinct()) return [];
    const change = { counts: name, ...(profile === profiles[sides.weight ?? -1] && { weights: "" }) };
    return {
      columns: [name],
      text: `Does ${quote(name)} count patients? No two rows agree in all the other columns, as in a table of frequencies. If so, add \`counts\` ${quote(name)}. If each row is one patient, add \`known\` ${quote(name)}.`,
      answers: [
        { text: "Each row stands for so many patients", change },
        { ...ANSWERS.known(name), text: "Each row is one patient" },
      ],
    };
  });
};

/** Rows of start and stop: one column takes up where the row before left off. */
const startAndStop: RowRule = ({ rows: { profiles, observed }, options }) =>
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

function rowsOfSets(firstRows: Int32Array): number[][] {
  return [...groupBy(firstRows.keys(), (row) => firstRows[row]).values()];
}

/** With follow-up, each patient has one row for each value of some column. */
const stackedEndpoints: RowRule = ({
  rows: { profiles, observed },
  patients: { patients, key } = {},
  options: { where, entry },
}) => {
  const sets = patients && observed.clocks.length > 0 && entry === undefined ? rowsOfSets(patients) : [];
  const stacking = profiles.find(({ raw: { cells, codes } }, at) => {
    const isOnceEach = (rows: number[]): boolean =>
      rows.length > 1 && new Set(rows.map((row) => codes[row])).size === rows.length;
    const sizes = sets.filter((rows) => rows.length === cells.length).length;
    return (
      profiles[at] !== key &&
      cells.length <= FEW_VALUES &&
      sizes > sets.length / 2 &&
      sets.filter(isOnceEach).length >= 0.9 * sets.filter(({ length }) => length > 1).length
    );
  });
  if (!stacking) return [];
  const { name } = stacking;
  const { levels } = stacking.category();
  const only = (level: string): string =>
    `${where ? `(${where}) and ` : ""}${/^[a-z_]\w*$/i.test(name) ? name : `\`${name}\``} == ${isNumeric(stacking) ? level : `'${level.replaceAll("'", "''")}'`}`;
  return [
    {
      columns: [name],
      text: `Each patient has a row for each ${quote(name)}: ${listOf(levels.map(quote))}. If those are endpoints, which is the outcome? Choose its rows with \`where\`. If they are one outcome, as in two eyes, add \`known\` ${quote(name)}.`,
      answers: [
        ...levels.map((level) => ({ text: level, change: { where: only(level) } })),
        { ...ANSWERS.known(name), text: "They are one outcome" },
      ],
    },
  ];
};

/** Every value of some column has just one row with the outcome, and others without it. */
const matchedSets: RowRule = ({ rows: { profiles, labels, observed }, options }) => {
  const cases = sumOf(labels);
  if (cases < LEAST_SETS || observed.clocks.length > 0 || options.cluster !== undefined || options.group)
    return [];
  const areSets = ({ raw }: Profile): boolean =>
    raw.cells.length === cases &&
    rowsOfSets(raw.codes).every((rows) => rows.length > 1 && sumOf(rows.map((row) => labels[row])) === 1);
  return profiles.filter(areSets).map(({ name }) => ({
    columns: [name],
    text:
      `Does ${quote(name)} number matched sets? Each has just one case. Islet has no conditional logistic regression, and risks from such a sample are not those of any population. ` +
      `The nearest is an unconditional model, with the matching factors as predictors: add \`cluster\` ${quote(name)}, and \`weights\` if the sampling fractions are known. If it is the patient, add \`group\` ${quote(name)}.`,
    answers: [
      { text: "Fit an unconditional model, and keep each set together", change: { cluster: name } },
      { text: "It is the patient", change: { group: name } },
    ],
  }));
};

const RULES = {
  frequencies,
  "start-and-stop": startAndStop,
  "stacked-endpoints": stackedEndpoints,
  "matched-sets": matchedSets,
};

export function questionsAboutRows(evidence: Evidence, rules: readonly (keyof typeof RULES)[]): Question[] {
  const vouched = (evidence.options.known ?? []).map(foldText);
  return rules
    .flatMap((rule) => RULES[rule](evidence).map((question) => ({ ...question, rule })))
    .filter(({ columns }) => !vouched.includes(foldText(columns[0])));
}
