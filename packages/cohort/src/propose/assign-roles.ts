// The one stage that gives each column its role. It does what the evidence makes unmistakable, and asks about the rest.

import { type Column, type Field, InputError, levelCounts } from "@islet/core";
import { ANSWERS, asking, type Question, questionsIn, quote } from "@islet/core/errors";
import { fieldOf, patientCounts, showsFewPatients } from "@islet/core/schema";
import { sumOf } from "@islet/numeric";
import type { Role as StatedRole } from "@islet/plan";
import { checkComputed, checkTexts, parseDateCells, toNumberColumn } from "@islet/tables/cells";
import { greatestOf, isWhole } from "@islet/tables/codes";
import { isNumeric, type Profile, rowValues } from "../profile.ts";
import { areIssuedTexts } from "./key-forms.ts";
import { readMeasurement, type Surroundings, surroundingsOf } from "./measurement.ts";
import { namesAnIdentifier } from "./names.ts";
import { type FoundPatients, findPatients } from "./patients.ts";
import { isSerial } from "./serial.ts";

/** What the user has said of one column. */
export interface Wishes {
  /** As the plan states it, unless another option speaks of the column. */
  readonly role?: StatedRole | "unstated";
  /** It is dropped, or has a role of the user's choosing. */
  readonly unused: boolean;
  /** It holds follow-up times, weights or an existing score. */
  readonly hasOtherRole: boolean;
  readonly named: boolean;
  /** It is left out, and has no other role. */
  readonly isDropped: boolean;
  readonly categorical: boolean;
  readonly numeric: boolean;
  readonly zeroIsMissing: boolean;
  /** A derived column is made from it, so it is read even if it is no predictor. */
  readonly isSource?: boolean;
}

export interface Predictor {
  readonly column: Column;
  readonly field: Field;
  readonly readings: readonly string[];
}

/** Empty for a column that is not used, and needs no word. */
export interface Role {
  readonly predictor?: Predictor;
  /** How it is read for the columns that are derived from it. */
  readonly source?: Predictor;
  readonly leftOut?: string;
  readonly question?: Question;
  /** True for a column that numbers rows or patients, even one that is dropped. */
  readonly identifies?: boolean;
}

const IDENTIFIER = "identifier";
const ROW_NUMBER = "row number";
const FEW_PATIENTS = "too few patients have a value, or an unusual one";
/** In a table of fewer rows, every column has few patients. */
const LEAST_ROWS = 20;
const REMEDY = "name them with `missing`, or name the column with `categorical` or `drop`";

interface Evidence extends FoundPatients, Surroundings {
  readonly labels: Uint8Array;
  readonly first: Profile;
}

/** Whether most rows have a value that no other patient has. */
function singlesOut(profile: Profile, patients: Int32Array | undefined): boolean {
  const column = profile.category();
  const [rows, owners] = [levelCounts(column), patientCounts(column, patients, 2)];
  return rows.length >= 10 && sumOf(rows.filter((_, level) => owners[level] === 1)) > 0.6 * sumOf(rows);
}

/** Why the column identifies rows or patients, if it does. */
function identifying(profile: Profile, { identifiers, patients, first }: Evidence): string | undefined {
  const { hint, type, tally } = profile;
  if (identifiers.has(profile)) return IDENTIFIER;
  if (namesAnIdentifier(hint) && isWhole(tally) && type !== "empty") {
    if (isNumeric(profile) && tally.values.length > tally.rows / 2) return IDENTIFIER;
    const { levels, codes } = profile.category();
    return levels.length > codes.filter((code) => code >= 0).length / 2 || singlesOut(profile, patients)
      ? IDENTIFIER
      : undefined;
  }
  if (isNumeric(profile) && isSerial(tally, () => rowValues(profile), profile === first))
    return greatestOf(tally) - tally.values[0] === tally.rows - 1 ? ROW_NUMBER : IDENTIFIER;
  if (type === "free text" && hint !== "comment" && areIssuedTexts(profile.category().levels))
    return IDENTIFIER;
  return type === "category" && patients && singlesOut(profile, patients) ? IDENTIFIER : undefined;
}

function asCategory(profile: Profile, wishes: Wishes, { patients }: Evidence): Role {
  const { name, raw, cleaning, cells } = profile;
  if (wishes.zeroIsMissing)
    throw new InputError(`\`zeroIsMissing\` is for numbers, and ${quote(name)} is a category.`);
  checkTexts(raw, cleaning);
  const column = profile.category();
  const areCodes =
    !wishes.categorical &&
    profile.type === "category" &&
    cells.values.some((value) => !Number.isNaN(value)) &&
    column.levels.every((level) => /^[\d,;| .]+$/.test(level));
  const readings = areCodes
    ? [`${quote(name)} is read as a category, since its numbers are written like codes or lists of them.`]
    : [];
  return { predictor: { column, field: fieldOf(column, patients), readings } };
}

function asDate({ raw, cleaning }: Profile, { patients }: Evidence): Role {
  const column = toNumberColumn(raw, parseDateCells(raw, cleaning), cleaning, { date: true, remedy: REMEDY });
  return {
    predictor: { column, field: { ...fieldOf(column, patients), date: true } as Field, readings: [] },
  };
}

function asMeasurement(profile: Profile, wishes: Wishes, evidence: Evidence): Role {
  const { patients, labels } = evidence;
  const { column, missing, readings } = readMeasurement(profile, { ...wishes, remedy: REMEDY }, evidence);
  if (!wishes.named && labels.length >= LEAST_ROWS && showsFewPatients(column.values, patients))
    return { leftOut: FEW_PATIENTS };
  const field = {
    ...fieldOf(column, patients),
    ...(wishes.zeroIsMissing && { zeroIsMissing: true }),
    ...(wishes.numeric && { verbatim: true }),
    ...(missing.length > 0 && { missing: [...missing] }),
  };
  return { predictor: { column, field, readings } };
}

function proposedRole(profile: Profile, wishes: Wishes, evidence: Evidence): Role {
  const { name, type, hint, tally } = profile;
  if (name === "") return type === "empty" ? {} : { leftOut: "no name" };
  const isDeclared = wishes.hasOtherRole || wishes.named || wishes.categorical || wishes.numeric;
  const identifier = isDeclared ? undefined : identifying(profile, evidence);
  // A dropped column needs no word, unless it is what keeps rows together.
  if (identifier)
    return { identifies: true, leftOut: wishes.unused && profile !== evidence.key ? undefined : identifier };
  if (wishes.unused) return {};
  if (wishes.categorical) return asCategory(profile, wishes, evidence);
  if (type === "empty") return { leftOut: type };
  checkComputed(profile.raw, profile.cleaning);
  if (wishes.numeric) return asMeasurement(profile, wishes, evidence);
  if (!wishes.named) {
    if (!["number", "padded number", "category"].includes(type)) return { leftOut: type };
    if (namesAnIdentifier(hint) && isWhole(tally)) return asCategory(profile, wishes, evidence);
  }
  if (type === "padded number") {
    throw asking(
      [name],
      `Is ${quote(name)} a code or a measurement? Its numbers have leading zeros. Add \`categorical\` ${quote(name)} or \`numeric\` ${quote(name)}.`,
      [ANSWERS.categorical(name, "A code"), ANSWERS.numeric(name, "A measurement")],
    );
  }
  if (type === "date") return asDate(profile, evidence);
  return type === "number" ? asMeasurement(profile, wishes, evidence) : asCategory(profile, wishes, evidence);
}

/** A role that the plan states is taken as it is. */
function roleOf(profile: Profile, wishes: Wishes, evidence: Evidence): Role {
  const { role, unused } = wishes;
  if (role === undefined || role === "unstated" || unused) return proposedRole(profile, wishes, evidence);
  if (role === "left out") {
    const identifier = identifying(profile, evidence);
    return { identifies: identifier !== undefined, leftOut: identifier ?? "by the plan" };
  }
  const READERS = { measurement: asMeasurement, category: asCategory };
  return role === "date"
    ? asDate(profile, evidence)
    : READERS[role](profile, { ...wishes, named: true }, evidence);
}

export interface Roles extends FoundPatients {
  /** One for each profile. */
  readonly roles: readonly Role[];
}

/** `target` is the outcome's position, and `group` is as for `findPatients`. */
export function assignRoles(
  profiles: readonly Profile[],
  wishes: readonly Wishes[],
  target: number,
  labels: Uint8Array,
  group: Profile | false | undefined,
): Roles {
  const others = profiles.toSpliced(target, 1);
  const candidates = profiles.filter(
    (_, at) =>
      !(
        at === target ||
        wishes[at].hasOtherRole ||
        wishes[at].named ||
        wishes[at].categorical ||
        wishes[at].numeric
      ),
  );
  const found = findPatients(others, candidates, labels, group);
  const evidence = { ...found, ...surroundingsOf(others), labels, first: others[0] };
  const roles = profiles.map((profile, at): Role => {
    try {
      const role: Role =
        profile === group || at === target
          ? { identifies: profile === group }
          : roleOf(profile, wishes[at], evidence);
      if (!wishes[at].isSource) return role;
      const named = { ...wishes[at], unused: false, named: true };
      return { ...role, source: role.predictor ?? proposedRole(profile, named, evidence).predictor };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const [{ text, answers }] = questionsIn(error);
      const drop = ANSWERS.drop(profile.name);
      return {
        question: {
          columns: [profile.name],
          text,
          // Leaving it out would not spare a formula from reading it.
          answers: [
            ...answers.filter((answer) => answer.text !== drop.text),
            ...(wishes[at].isSource ? [] : [drop]),
          ],
        },
      };
    }
  });
  return { ...found, roles };
}
