// Exports whose evidence is thin: few patients, odd numbering, slips that are not huge.
import { validate } from "@islet/recipes";
import { expect, test } from "vitest";
import { dice, patientsWith, shuffled, visitsWith } from "../../../test/patients.ts";
import { underAnyNames } from "./exports.ts";

const countOf = ({ data }) => new Set(data.patients).size;
const pad = (number, width) => String(number).padStart(width, "0");

/** Equal numbers of rows, in which nothing but the key and what `own` gives stays the same. */
function panel(patients, visits, keyOf, own = () => ({})) {
  const roll = dice(5);
  return Array.from({ length: patients }, (_, patient) => {
    const fixed = own(roll);
    return Array.from({ length: visits }, () => ({
      who: keyOf(patient),
      pulse: roll.normal(80, 12),
      sbp: roll.normal(130, 15),
      y: roll.below(2),
      ...fixed,
    }));
  }).flat();
}

underAnyNames(({ named, renamed, read, fit, predictorsOf }) => {
  test.each([
    [
      "a site and a subject, as in 2.011",
      ({ patient }) => (1 + (patient % 5) + (1 + Math.floor(patient / 5)) / 1000).toFixed(3),
    ],
    ["the start of P017-V2", ({ patient, visit }) => `P${pad(patient, 3)}-V${visit + 1}`],
    [
      "numbers that have lost their zeros on some rows",
      ({ patient, visit }) => pad(patient + 1, visit % 2 ? 5 : 1),
    ],
  ])("patients are found by %s", async (_kind, keyOf) => {
    const rows = shuffled(visitsWith((roll) => ({ subject: keyOf(roll) })));
    const cohort = await read(rows);
    expect([countOf(cohort), predictorsOf(cohort)]).toEqual([150, ["age", "height", "pulse"]]);
    const validation = await validate((await fit(rows)).onnx, renamed(rows));
    expect(validation.patients).toBe(150);
  });

  test("twenty patients with three rows each are found", async () => {
    const rows = panel(
      20,
      3,
      (patient) => 100 + ((patient * patient * 37 + patient) % 887),
      ({ normal }) => ({ age: normal(60, 12) }),
    );
    expect(countOf(await read(shuffled(rows)))).toBe(20);
  });

  test("a full run of numbers with one or two rows each is the patient", async () => {
    const rows = panel(300, 2, (patient) => patient + 1).filter((_, row) => row % 4 !== 1);
    expect(countOf(await read(shuffled(rows)))).toBe(300);
  });

  test.each([
    [60, 25],
    [12, 6],
    [15, 30],
  ])("the names of %i patients with %i rows each are never a predictor", async (patients, visits) => {
    const nameOf = (patient) =>
      `Ana Q${String.fromCharCode(97 + (patient % 26), 97 + Math.floor(patient / 26))}`;
    await expect(read(shuffled(panel(patients, visits, nameOf)))).rejects.toThrow(
      `Is "${named("who")}" the patient?`,
    );
  });

  test.each([
    ["weeks and days", ({ below }) => `${28 + below(14)}+${below(7)}`],
    ["durations with days", ({ below }) => `0 days ${pad(below(24), 2)}:${pad(10 * below(6), 2)}:00`],
    ["dates in Chinese", ({ below }) => `2020年0${1 + below(5)}月${10 + below(18)}日`],
    ["dates with no marks", ({ below }) => `${10 + below(18)}0${1 + below(5)}2020`],
  ])("%s are not patients", async (_kind, cellOf) => {
    expect((await read(patientsWith((roll) => ({ when: cellOf(roll) })))).groupColumn).toBeUndefined();
  });

  test("years with months are dates", async () => {
    const cohort = await read(
      patientsWith(({ below }) => ({ seen: `${2018 + below(2)}-${pad(1 + below(12), 2)}` })),
    );
    expect(cohort.leftOut).toEqual([{ name: named("seen"), reason: "date" }]);
  });

  test.each([
    ["in whole years", (time) => Math.ceil(time / 365)],
    ["from a landmark", (time) => Math.round(180 + time / 5)],
  ])("a follow-up time %s is asked about", async (_kind, written) => {
    const rows = patientsWith(({ random }) => {
      const [event, end] = [-5000 * Math.log(random()), 2200 + 1400 * random()];
      return { span: written(Math.min(event, end)), y: Number(event < end) };
    });
    await expect(read(rows)).rejects.toThrow(`Is "${named("span")}" a follow-up time?`);
  });

  test.each([
    ["a few heights in metres", ({ normal }, row) => (row % 150 === 7 ? 1.6 : normal(170, 9)), "1.6 in row"],
    ["a heap at 99", ({ normal, below }) => (below(6) === 0 ? 99 : normal(80, 14, 1)), "Does 99 mean"],
  ])("%s is asked about", async (_kind, cellOf, question) => {
    await expect(read(patientsWith((roll, _, row) => ({ size: cellOf(roll, row) })))).rejects.toThrow(
      question,
    );
  });

  test("-1 beside outcomes of 1 and 2 is not taken for a negative", async () => {
    const rows = patientsWith((_, { y }, row) => ({ y: row % 9 === 0 ? -1 : y + 1 }));
    const cohort = await read(rows, { positive: [2], negative: [1] });
    expect(cohort.data.labels).toHaveLength(355);
    await expect(read(rows, { positive: [2] })).rejects.toThrow('Does "-1"');
  });

  test("a model of 1 and 0 is validated on Yes and No", async () => {
    const rows = patientsWith();
    const { onnx } = await fit(rows);
    const aucOn = async (own) => (await validate(onnx, renamed(own))).models[0].metrics.auc.value;
    expect(await aucOn(rows.map((row) => ({ ...row, y: row.y ? "Yes" : "No" })))).toBe(await aucOn(rows));
  });

  test("one extreme value does not follow from the schema", async () => {
    const fieldWith = async (extreme) => {
      const rows = patientsWith(
        (_, __, row) => ({ load: row === 0 ? extreme : row < 8 ? 40 * row : 0 }),
        200,
      );
      return (await read(rows, { numeric: [named("load")] })).fields.at(-1);
    };
    expect(await fieldWith(48_213)).toEqual(await fieldWith(53_000));
  });
});
