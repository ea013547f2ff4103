// Tables of frequencies: finding them, and the totals and percentages that they are printed with.
import { ANSWERS, quote } from "@islet/core/errors";
import { firstAlike, sumOf } from "@islet/numeric";
import { greatestOf, isWhole } from "@islet/tables/codes";
import { isNumeric, type Profile, rowValues } from "../../profile.ts";
import { FEW_VALUES, narrowed, type RowRule } from "./row-rule.ts";

const isCoarse = ({ raw }: Profile): boolean => raw.cells.length <= FEW_VALUES;

/** All the other columns are coarse, no two rows agree in them, and they cover most of their combinations. */
export const frequencies: RowRule = ({ rows: { profiles, labels, sides }, options }) => {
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
    // Where two sources were appended, a few cells come twice.
    const areDistinct = (): boolean =>
      new Set(
        firstAlike(
          others.map(({ raw }) => raw.codes),
          labels.length,
        ),
      ).size >=
      (hint === "count" ? 0.5 : 1) * labels.length;
    const looksCounted =
      hint === "count" ||
      (labels.length >= 8 &&
        labels.length >= 0.8 * combinations &&
        sumOf(tally.counts.map((count) => Number(count === 1))) >= 4);
    if (!looksCounted || !areDistinct()) return [];
    const change = { counts: name, ...(profile === profiles[sides.weight ?? -1] && { weights: "" }) };
    return {
      columns: [name],
      text: `Does ${quote(name)} count patients? The other columns make few combinations, and each row is another, as in a table of frequencies. If so, add \`counts\` ${quote(name)}. If each row is one patient, add \`known\` ${quote(name)}.`,
      answers: [
        { text: "Each row stands for so many patients", change },
        { ...ANSWERS.known(name), text: "Each row is one patient" },
      ],
    };
  });
};

/** A value that is named like a total, and has as many patients as all the others together. */
export const totals: RowRule = ({ rows: { profiles, pieces }, options }) =>
  (pieces ? profiles.filter(({ type }) => type === "category") : []).flatMap((profile) => {
    const { levels, codes } = profile.category();
    const total = levels.findIndex((level) =>
      /^((grand |sub ?)?totals?|all|sum|overall|both|gesamt|summe)$/i.test(level),
    );
    const patients = (isCounted: (code: number) => boolean): number =>
      sumOf(pieces?.counts.filter((_, row) => isCounted(codes[row])) ?? []);
    if (total < 0 || patients((code) => code === total) !== patients((code) => code >= 0 && code !== total))
      return [];
    return {
      columns: [profile.name],
      text: `Is ${quote(levels[total])} in ${quote(profile.name)} a total? It has as many patients as all the other values together, who would then count twice. If so, leave its rows out with \`where\`. If not, add \`known\` ${quote(profile.name)}.`,
      answers: [
        {
          text: "Leave out the totals",
          change: { where: narrowed(options.where, profile, "!=", levels[total]) },
        },
        { ...ANSWERS.known(profile.name), text: "They are other patients" },
      ],
    };
  });

/** A percentage beside each count says how common the row's outcome is. */
export const percentages: RowRule = ({ rows: { profiles, sides }, open }) => {
  if (sides.count === undefined) return [];
  const counts = rowValues(profiles[sides.count]);
  const order = [...counts.keys()].sort((a, b) => counts[a] - counts[b]);
  const risesWithCounts = (profile: Profile): boolean => {
    const values = rowValues(profile);
    return (
      profile.tally.values.length > 4 &&
      order.every((row, at) => at === 0 || values[row] >= values[order[at - 1]])
    );
  };
  return open
    .filter((profile) => isNumeric(profile) && (profile.hint === "share" || risesWithCounts(profile)))
    .map(({ name }) => ({
      columns: [name],
      text: `${quote(name)} seems to be worked out from the counts, as a percentage is, and would then give the outcome away. Leave it out with \`drop\` ${quote(name)}. If it was measured in each patient, add \`known\` ${quote(name)}.`,
      answers: [ANSWERS.drop(name), ANSWERS.known(name)],
    }));
};
