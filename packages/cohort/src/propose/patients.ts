// Which rows are one patient's: the coarsest key that is a person.

import type { InputError } from "@islet/core";
import { ANSWERS, asking, listOf, quote } from "@islet/core/errors";
import { isNumeric, type Profile, rowValues } from "../profile.ts";
import { areNames } from "./key-forms.ts";
import { firstRowsOf, identitiesOf, type Key, keyOf, pairsWithin } from "./keys.ts";
import { namesAnIdentifier } from "./names.ts";
import { constantWithin, LEAST_DIFFERING, type Witness, witnessesOf } from "./resemblance.ts";
import { runsOf } from "./runs.ts";

export interface FoundPatients {
  /** For each row, the first row of its patient. Absent if each row is one. */
  readonly patients?: Int32Array;
  /** The column that says so. */
  readonly key?: Profile;
  /** The columns that say so together, where no one does. */
  readonly byColumns?: readonly string[];
  /** The columns that number patients or their stays, and so are not predictors. */
  readonly identifiers: ReadonlySet<Profile>;
}

/** A key that typically holds more of a finer key's values than this is a clinic, and not a person with several stays. */
const MOST_STAYS = 5;

/** Whether nearly all rows that share the finer key share the coarser one. */
function contains(coarser: Int32Array, finer: Int32Array): boolean {
  const pairs = pairsWithin(finer);
  return pairs.filter(([one, other]) => coarser[one] === coarser[other]).length >= 0.95 * pairs.length;
}

/** Whether the finer key's values that the coarser one joins are one person. Namesakes and relatives are not. */
function isSamePerson(coarser: Key, finer: Key, witnesses: readonly Witness[]): boolean {
  if (coarser.count === finer.count) return false;
  const isText = !isNumeric(coarser.profile) && areNames(coarser.profile.category().levels);
  if (coarser.profile.hint === "person" && !isText) return true;
  if (finer.count > MOST_STAYS * coarser.count) return false;
  const pairs = pairsWithin(coarser.firstRows, new Set(finer.firstRows));
  if (pairs.length < 2 * LEAST_DIFFERING)
    return coarser.looksIssued && !isText && finer.profile.hint !== "person";
  const others = witnesses.filter(({ profile }) => profile !== coarser.profile);
  return constantWithin(pairs, [...new Set(coarser.firstRows)], others).length > 0;
}

function several(keys: readonly Key[]): InputError {
  return asking(
    keys.map(({ profile }) => profile.name),
    `Rows repeat in ${listOf(keys.map(({ profile }) => quote(profile.name)))}. Say which one tells patients apart with \`group\`.`,
    keys.map(({ profile: { name } }) => ({ text: `${name} is the patient`, change: { group: name } })),
  );
}

function unsure({ profile: { name }, count, firstRows }: Key, isNumber: boolean): InputError {
  return asking(
    [name],
    `Is ${quote(name)} the patient? Its ${count} values repeat over ${firstRows.length} rows, as patients with several visits would. ` +
      `If it is, add \`group\` ${quote(name)}. If it is a clinic or a family, add \`cluster\` ${quote(name)}. If it is a predictor, add ${isNumber ? "`numeric`" : "`categorical`"} ${quote(name)}; ` +
      "if each row is another patient, add `group: false`.",
    [
      { text: "It is the patient", change: { group: name } },
      ANSWERS[isNumber ? "numeric" : "categorical"](name, "It is a predictor"),
      { text: "It is a clinic, family or other cluster", change: { cluster: name } },
      { text: "Each row is another patient", change: { group: false } },
    ],
  );
}

/** Whether a key names an index case or a proband: one of the rows that share each value has that value as its number. */
function namesAMember({ profile, count }: Key, columns: readonly Profile[]): boolean {
  const sets = identitiesOf(profile);
  return columns.some((other) => {
    if (!isNumeric(profile) || other.tally.values.length < sets.length) return false;
    return (
      rowValues(other).filter((number, row) => number === sets[row]).length >= 0.9 * count &&
      sets.length >= 1.5 * count
    );
  });
}

/** Whether each site may number its own patients from 1: rows with one number lie in several sites, and have nothing in common. */
function restartsAtEachSite({ firstRows, count, witnesses }: Key, columns: readonly Profile[]): boolean {
  const sites =
    witnesses.length > 0 || firstRows.length < 1.3 * count
      ? []
      : columns.filter(({ hint }) => hint === "site");
  const pairs = sites.length > 0 ? pairsWithin(firstRows) : [];
  return sites.some(
    ({ raw: { codes } }) =>
      pairs.filter(([one, other]) => codes[one] !== codes[other]).length > 0.5 * pairs.length,
  );
}

/** The keys that are a person, one from each family of keys that lie within each other. */
function personsAmong(keys: readonly Key[], witnesses: readonly Witness[]): Key[] {
  const rank = ({ profile }: Key): number =>
    2 * Number(profile.hint === "person") + Number(isNumeric(profile));
  const persons: Key[] = [];
  for (const key of keys.toSorted((a, b) => b.count - a.count || rank(b) - rank(a))) {
    const finer = persons.findIndex(({ firstRows }) => contains(key.firstRows, firstRows));
    if (finer < 0) persons.push(key);
    else if (isSamePerson(key, persons[finer], witnesses)) persons[finer] = key;
  }
  // Of keys that cut across each other, such as patients and surgeons, one with no name and no column that stays the same is no rival.
  const witnessed = persons.filter((key) => key.witnesses.length > 0 || namesAnIdentifier(key.profile.hint));
  return witnessed.length > 0 ? witnessed : persons;
}

/** Whether a column that the user named could be patients, and is not plainly a few large clinics. */
function couldBePatients(firstRows: Int32Array): boolean {
  const count = new Set(firstRows).size;
  return count >= 50 || firstRows.length <= 20 * count;
}

/**
 * `candidates` are the columns that the user has not declared to be predictors, in the file's order. `group` is the
 * column that they named, or false if they said that each row is a patient.
 */
export function findPatients(
  columns: readonly Profile[],
  candidates: readonly Profile[],
  labels: Uint8Array,
  group: Profile | false | undefined,
): FoundPatients {
  const witnesses = witnessesOf(columns, labels);
  const keys = candidates.flatMap((profile) => keyOf(profile, witnesses, profile === columns[0]) ?? []);
  const sure = keys.filter((key) => key.sure);
  const persons = personsAmong(sure, witnesses);
  // A coarser key that is no person, such as a clinic, may still be a predictor. A family is not.
  const identifiers = new Set(
    sure
      .filter((key) =>
        persons.some(({ count }) => key.count >= (key.looksIssued ? count / MOST_STAYS : count)),
      )
      .map(({ profile }) => profile),
  );
  if (group === false) return { identifiers };
  if (group) {
    const named =
      keys.find(({ profile }) => profile === group)?.firstRows ?? firstRowsOf(identitiesOf(group));
    const finer = persons.find(
      (key) =>
        key.profile !== group &&
        contains(named, key.firstRows) &&
        key.count > new Set(named).size * MOST_STAYS,
    );
    if (finer) return { patients: finer.firstRows, key: finer.profile, identifiers };
    const isPatient =
      group.hint !== "site" && (keys.some(({ profile }) => profile === group) || couldBePatients(named));
    const [other] = persons.length === 1 ? persons : [];
    return isPatient
      ? { patients: named, key: group, identifiers }
      : { patients: other?.firstRows, key: other?.profile, identifiers };
  }
  if (persons.length > 1) throw several(keys.filter((key) => persons.includes(key)));
  const doubted = persons.find((key) => namesAMember(key, columns) || restartsAtEachSite(key, columns));
  if (doubted) throw unsure(doubted, isNumeric(doubted.profile));
  if (persons.length === 1) return { patients: persons[0].firstRows, key: persons[0].profile, identifiers };
  const runs = runsOf(labels.length, witnesses);
  if (runs) return { patients: runs.firstRows, byColumns: runs.columns, identifiers };
  const [finest] = keys.toSorted((a, b) => b.count - a.count);
  if (finest) throw unsure(finest, isNumeric(finest.profile));
  return { identifiers };
}
