// Patients who were not drawn one by one, with equal chances.
import { ANSWERS, quote } from "@islet/core/errors";
import { sumOf } from "@islet/numeric";
import { quantileOf } from "@islet/tables/codes";
import { isNumeric, type Profile } from "../../profile.ts";
import { samplingRoleOf } from "../names.ts";
import { LEAST_SETS, type RowRule, rowsOfSets } from "./row-rule.ts";

/** Every value of some column has just one row with the outcome, and others without it. */
export const matchedSets: RowRule = ({ rows: { profiles, labels, observed }, options }) => {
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

const ROLES = {
  cluster: "a survey's sampling unit",
  strata: "a survey's stratum",
  weights: "a sampling weight",
};
/** No patient weighs so much, in kilograms or in pounds. */
const HEAVIEST = 700;

/** A stratum and a mere "weight" could be a patient's own, and count only beside a sampling unit. */
export const survey: RowRule = ({ rows: { profiles }, options, open }) => {
  const hasUnits = profiles.some(({ name }) => samplingRoleOf(name) === "cluster");
  return open.flatMap((profile) => {
    const { name, tally } = profile;
    const named = samplingRoleOf(name);
    const isHeavy = named === "any weight" && isNumeric(profile) && quantileOf(tally, 0.5) > HEAVIEST;
    const role =
      named === "any weight" ? hasUnits && isHeavy && "weights" : (named !== "strata" || hasUnits) && named;
    if (!role || options[role] !== undefined) return [];
    return {
      columns: [name],
      text: `By its name, ${quote(name)} is ${ROLES[role]}, and no predictor. To allow for it, add \`${role}\` ${quote(name)}. To describe the sample as it is, leave it out with \`drop\` ${quote(name)}. If it is a predictor, add \`known\` ${quote(name)}.`,
      answers: [
        ANSWERS.drop(name),
        { text: `It is ${ROLES[role]}`, change: { [role]: name } },
        { ...ANSWERS.known(name), text: "It is a predictor" },
      ],
    };
  });
};
