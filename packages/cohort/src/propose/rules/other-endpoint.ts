// Another endpoint, or something that happened during follow-up, is only known later.

import { type Column, cellsOf } from "@islet/core";
import { quote } from "@islet/core/errors";
import { auc, sumOf, variesOver } from "@islet/numeric";
import { occasionOf } from "../names.ts";
import { type Candidate, type Doubt, measurementsIn, type Rule } from "./rule.ts";
import { countsVisits, hasShapeOfTime } from "./time.ts";

const MOST_PAIRED = 100;
/** So many rows on each side, before a pattern counts. */
const LEAST_ROWS = 10;

/** For a column of two values: whether each row has the first row's. */
function flagsOf(column: Column): Uint8Array | undefined {
  const cells = cellsOf(column);
  if (column.type === "number" ? variesOver(column.values, 2) : column.levels.length !== 2) return undefined;
  return Uint8Array.from(cells, (cell) => Number(cell === cells[0]));
}

/** Whether nearly all the marked rows have one value of the flag, and the others far less often. */
function goesWith(flags: Uint8Array, isMarked: (row: number) => boolean): boolean {
  const counts = [0, 0, 0, 0];
  for (let row = 0; row < flags.length; row++) counts[2 * Number(isMarked(row)) + flags[row]]++;
  const [others, marked] = [counts[0] + counts[1], counts[2] + counts[3]];
  return (
    Math.min(others, marked) >= LEAST_ROWS &&
    [0, 1].some((flag) => counts[2 + flag] >= 0.9 * marked && counts[flag] <= 0.3 * others)
  );
}

function statusDoubt({ name }: Column, time: string): Doubt {
  return {
    name,
    kind: "later",
    evidence: `${quote(name)} and ${quote(time)} look like another outcome and its time, which are only known later.`,
  };
}

function flagsIn(candidates: readonly Candidate[]): { column: Column; flags: Uint8Array }[] {
  return candidates
    .flatMap(({ column }) => {
      const flags = flagsOf(column);
      return flags ? { column, flags } : [];
    })
    .slice(0, MOST_PAIRED);
}

/** A time and its status go together: the status says whether the time is there, or came before the end, or is short. */
export const statusOfTime: Rule = (study) => {
  const { candidates, clocks, doubts, labels } = study;
  const times = measurementsIn(study).filter(
    ({ profile }) => doubts.some(({ name }) => name === profile.name) && !countsVisits(profile),
  );
  return (times.length > 0 && clocks.length > 0 ? flagsIn(candidates) : []).flatMap(({ column, flags }) => {
    const time = times.find(({ values }) => {
      const shortness = (of: Uint8Array): number =>
        Math.abs(
          auc(
            of,
            Float64Array.from(values, (value) => value || 0),
          ) - 0.5,
        );
      return (
        goesWith(flags, (row) => !Number.isNaN(values[row])) ||
        clocks.some(({ times: ends }) => goesWith(flags, (row) => values[row] < ends[row])) ||
        (Math.min(sumOf(flags), flags.length - sumOf(flags)) >= LEAST_ROWS &&
          shortness(flags) >= Math.max(0.35, shortness(labels)))
      );
    });
    return time ? statusDoubt(column, time.profile.name) : [];
  });
};

/** A table of visits often repeats every outcome, with its time, on all rows. Those are from the future, whatever the row's own time. */
export const repeatedEndpoint: Rule = (study) => {
  const { candidates, isOfVisits } = study;
  const times = measurementsIn(study).slice(0, MOST_PAIRED);
  return (isOfVisits ? flagsIn(candidates) : []).flatMap(({ column }) => {
    const labels = Uint8Array.from(cellsOf(column), (cell) => Number(cell === 1));
    return times
      .filter(
        (time) =>
          hasShapeOfTime(time, { labels, candidates }) &&
          auc(
            labels,
            Float64Array.from(time.values, (value) => -value || 0),
          ) >= 0.8,
      )
      .flatMap((time) => [
        statusDoubt(column, time.profile.name),
        { ...statusDoubt(column, time.profile.name), name: time.profile.name },
      ]);
  });
};

export const namedEndpoint: Rule = ({ candidates }) =>
  candidates
    .filter(({ profile }) => ["endpoint", "censoring", "survival"].includes(profile.hint ?? ""))
    .map(({ profile: { name } }) => ({
      name,
      kind: "later",
      evidence: `By its name, ${quote(name)} may be another outcome, which is only known later.`,
    }));

export const namedLater: Rule = ({ candidates }) => {
  const baselines = new Set(
    candidates
      .flatMap(({ profile }) => occasionOf(profile.name))
      .filter(({ isFirst }) => isFirst)
      .map(({ stem }) => stem),
  );
  return candidates
    .filter(
      ({ profile: { name, hint } }) =>
        hint === "later" || occasionOf(name).some(({ stem, isFirst }) => !isFirst && baselines.has(stem)),
    )
    .map(({ profile: { name } }) => ({
      name,
      kind: "later",
      evidence: `By its name, ${quote(name)} may have been recorded during follow-up.`,
    }));
};
