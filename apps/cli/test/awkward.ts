// Patients who are hard to score, for the tests that send them through every interface.
import fc from "fast-check";
import { patientsWith } from "../../../test/patients.ts";

export const cohort = patientsWith(
  ({ pick }, _patient, id) => ({ id, ward: pick("North", "South", "East") }),
  300,
);
const results = cohort.flatMap(({ id, y, sbp, bmi }) =>
  id % 10 === 0
    ? []
    : [
        { id, day: -(id % 7), test: "pulse", value: sbp - 55 + 10 * y },
        { id, day: -8 - (id % 5), test: "urea", value: Number((bmi / 4).toFixed(1)) },
      ],
);

export const LAYOUT = { visits: results, visitTime: "day", variable: "test", value: "value", asOf: 0 };

const sometimes = (usual, ...odd) => fc.oneof({ arbitrary: usual, weight: 3 }, fc.constantFrom(...odd));
const patient = fc.record({
  age: sometimes(fc.integer({ min: 30, max: 90 }), null, 999),
  sbp: sometimes(fc.integer({ min: 100, max: 160 }), null, -99, 410),
  bmi: sometimes(fc.integer({ min: 20, max: 35 }), null),
  ward: sometimes(fc.constantFrom("North", "South", "East"), null, " north", "West"),
});
const visit = fc.oneof(
  ...[
    ["pulse", sometimes(fc.integer({ min: 55, max: 110 }), null, 999, "not done")],
    ["Urea", sometimes(fc.integer({ min: 5, max: 9 }), "<5")],
    ["troponin", fc.constant(14)],
  ].map(([test, value]) =>
    fc.record({ day: sometimes(fc.integer({ min: -12, max: 0 }), 3, null), test: fc.constant(test), value }),
  ),
);

const WITH_CODED_RESULT = [
  { age: 50, sbp: 120, bmi: 25, ward: "East" },
  [{ day: -1, test: "pulse", value: 999 }],
];

/** Each has a history, which may be empty. */
export function awkwardPatients(count) {
  return fc
    .sample(fc.tuple(patient, fc.array(visit, { maxLength: 3 })), {
      numRuns: count,
      seed: 24,
      unbiased: true,
      examples: [WITH_CODED_RESULT],
    })
    .map(([own, visits]) => ({ ...own, visits: visits.map((one) => ({ ...one })) }));
}
