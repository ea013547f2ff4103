import { train, validate } from "@islet/recipes";
import { expect, test } from "vitest";
import { dice, patientsWith, shuffled, visitsWith } from "../../../test/patients.ts";
import { underAnyNames } from "./exports.ts";

const MEASURED = ["age", "height", "pulse"];
const nameOf = (patient) =>
  `${["Ana", "Ben", "Cleo", "Dag", "Eva", "Finn", "Gus"][patient % 7]} Q${String.fromCharCode(97 + (patient % 26), 97 + Math.floor(patient / 26))}`;
const countOf = ({ data }) => new Set(data.patients).size;

underAnyNames(({ named, renamed, read, fit, aucOf, predictorsOf }) => {
  const stays = visitsWith(({ patient, row, below }) => ({
    unitstay: 141_000 + 20 * row + below(20),
    hospitalstay: 128_000 + 20 * row + below(20),
    uniquepid: `00${2 + (patient % 8)}-${10_000 + 37 * patient}`,
  }));

  test("a coin toss scores as one when patients repeat, and stay numbers are no predictors", async () => {
    const cohort = await read(stays);
    expect([cohort.groupColumn, predictorsOf(cohort)]).toEqual([named("uniquepid"), MEASURED]);
    expect(await aucOf(stays, "random-forest")).toBeLessThan(0.62);
    expect(await aucOf(stays, "random-forest", { group: false })).toBeGreaterThan(0.8);
  });

  test.each([
    ["a run of numbers", (patient) => patient + 1],
    ["short numbers in no order", (patient) => 1000 + ((patient * 4001) % 8999)],
    ["long numbers", (patient) => 10_000_000 + ((patient * 48_271_003) % 89_999_999)],
    ["numbers too long for a double", (patient) => `11010119900307${1001 + patient}`],
    ["padded numbers", (patient) => String(patient * 3).padStart(6, "0")],
    ["hashes", (patient) => (Math.imul(patient + 1, 0x9e3779b1) >>> 0).toString(16).padStart(8, "a")],
    ["names", nameOf],
    ["names in another script", (patient) => String.fromCharCode(0x738b, 0x4e00 + patient)],
  ])("patients are found by %s, in any order of rows", async (_kind, keyOf) => {
    const rows = visitsWith(({ patient }) => ({ kennung: keyOf(patient) }));
    for (const own of [rows, shuffled(rows)]) {
      const cohort = await read(own);
      expect([cohort.groupColumn, countOf(cohort), predictorsOf(cohort)]).toEqual([
        named("kennung"),
        150,
        MEASURED,
      ]);
    }
  });

  test("the group is the coarsest key that is a person: not the stay, and not the hospital", async () => {
    const rows = visitsWith(
      ({ patient, visit }) => ({
        stay: 70_000 + 10 * patient + (visit >> 1),
        person: 5000 + patient,
        centre: `H${patient % 12}`,
        beds: 100 + 37 * ((5 * (patient % 12)) % 12),
      }),
      { most: 8 },
    );
    const cohort = await read(rows);
    expect([cohort.groupColumn, predictorsOf(cohort)]).toEqual([
      named("person"),
      ["centre", "beds", ...MEASURED],
    ]);
    const bySite = await read(rows, { group: named("centre") });
    expect([new Set(bySite.data.groups).size, countOf(bySite)]).toEqual([12, 150]);
  });

  test("patients with long records are found", async () => {
    const cohort = await read(
      visitsWith(({ patient }) => ({ subject: patient + 1 }), { patients: 30, most: 120 }),
    );
    expect([cohort.groupColumn, countOf(cohort)]).toEqual([named("subject"), 30]);
  });

  test("so are those whose number stands only on their first row, or nowhere", async () => {
    const once = await read(
      visitsWith(({ patient, visit }) => ({ pat: visit === 0 ? 10_000 + patient : null })),
    );
    expect([once.groupColumn, countOf(once), predictorsOf(once)]).toEqual([named("pat"), 150, MEASURED]);
    const unnumbered = await read(visitsWith(() => ({})));
    expect([unnumbered.patientsShownBy, countOf(unnumbered)]).toEqual([["age", "height"].map(named), 150]);
  });

  test("names that could be patients' or places' are asked about", async () => {
    const rows = patientsWith(({ below }) => ({ who: nameOf(below(60)) }));
    await expect(read(rows)).rejects.toThrow(`Is "${named("who")}" the patient?`);
    expect(countOf(await read(rows, { group: named("who") }))).toBe(60);
    expect(predictorsOf(await read(rows, { categorical: [named("who")] }))).toContain("who");
  });

  test.each([
    ["with missing values in its run", (row, { below }) => 5000 + 7 * row + below(7)],
    ["in blocks for each site", (row) => 1000 * (1 + Math.floor(row / 90)) + (row % 90)],
    ["drawn at random", (_, { below }) => 1_000_000 + below(9_000_000)],
  ])("a serial number %s is left out, in any order of rows", async (_kind, serial) => {
    const rows = patientsWith((roll, _, row) => ({ lfd: serial(row, roll) }));
    for (const own of [rows, shuffled(rows)])
      expect(predictorsOf(await read(own))).toEqual(["age", "sbp", "bmi"]);
  });

  test("a measurement whose values are all distinct stays, even when the table is sorted by it", async () => {
    const rows = patientsWith(
      ({ normal }) => ({ platelets: normal(250_000, 60_000), cost: Math.round(Math.exp(normal(12, 1, 6))) }),
      150,
    );
    expect(predictorsOf(await read(rows.toSorted((a, b) => a.cost - b.cost)))).toEqual([
      "age",
      "sbp",
      "bmi",
      "platelets",
      "cost",
    ]);
  });

  test("validate groups as training did, and counts patients", async () => {
    const rows = visitsWith(({ patient }) => ({ mrn: 7000 + patient }), { most: 9 });
    const { onnx } = await fit(rows);
    const [grouped, asked, ungrouped] = await Promise.all(
      [{}, { group: named("mrn") }, { group: false }].map((options) =>
        validate(onnx, renamed(shuffled(rows)), options),
      ),
    );
    const widthOf = ({ models: [{ metrics }] }) => metrics.auc.high - metrics.auc.low;
    expect(grouped).toMatchObject({ groupColumn: named("mrn"), patients: 150, rows: rows.length });
    expect(widthOf(grouped)).toBe(widthOf(asked));
    expect(widthOf(grouped)).toBeGreaterThan(1.8 * widthOf(ungrouped));
  });

  test("validate finds repeated patients that training did not have", async () => {
    const rows = visitsWith(({ patient }) => ({ mrn: 7000 + patient }));
    const { onnx } = await fit([...new Map(rows.map((row) => [row.mrn, row])).values()]);
    expect(await validate(onnx, renamed(rows))).toMatchObject({ groupColumn: named("mrn"), patients: 150 });
  });

  test("the summary and the cohort table count patients, with rows beside them", async () => {
    const { evaluation } = await fit(stays);
    const positives = new Set(stays.filter(({ y }) => y).map(({ uniquepid }) => uniquepid)).size;
    expect(evaluation).toMatchObject({ rows: stays.length, patients: 150, positivePatients: positives });
    expect(evaluation.tableOne.columns[0].measured).toEqual([150 - positives, positives]);
  });

  test("a value that one patient repeats over many visits is no sign of filling by outcome", async () => {
    const { evaluation } = await fit(
      visitsWith(({ patient }) => ({ mrn: 7000 + patient }), { patients: 40, most: 30 }),
    );
    expect(evaluation.findings.filter(({ handled }) => !handled)).toEqual([]);
  });

  const followed = (censoring) =>
    patientsWith(({ random }, { age }) => {
      const [event, end] = [-Math.log(random()) * 1500 * Math.exp((60 - age) / 25), censoring(random)];
      return { days: Math.ceil(Math.min(event, end)), y: Number(event <= end) };
    });

  test.each([
    ["staggered entry", (random) => 400 + 1400 * random()],
    ["one end for all", () => 730],
  ])("a follow-up time with %s is refused, unless `features` names it", async (_kind, censoring) => {
    const rows = followed(censoring);
    await expect(read(rows)).rejects.toThrow(
      new RegExp(`Is "${named("days")}" a follow-up time\\?.*\`drop\`.*\`known\``),
    );
    expect(predictorsOf(await read(rows, { drop: [named("days")] }))).toEqual(["age", "sbp", "bmi"]);
    const { evaluation } = await fit(rows, { features: ["age", "days"].map(named) });
    expect(evaluation.findings).toContainEqual(
      expect.objectContaining({ kind: "follow-up-time", columns: [named("days")] }),
    );
  });

  test("a stay that is longer with the outcome, a clotting time and years at school are no follow-up", async () => {
    const rows = patientsWith(({ normal, below }, { y }) => ({
      time_in_hospital: 1 + below(10 + 4 * y),
      clotting_time: normal(34 - 5 * y, 4, 1),
      school_years: Math.max(1, normal(12 - 2 * y, 4)),
    }));
    expect(predictorsOf(await read(rows))).toHaveLength(6);
  });
});

test.each(["Beobachtungszeit", "suivi_mois", "OS_months", "time"])(
  "the name %s settles a weakly linked follow-up time",
  async (name) => {
    const { random } = dice(5);
    const rows = patientsWith(() => {
      const [event, end] = [-Math.log(random()) * 30, 60 * random()];
      return { [name]: Number(Math.min(event, end).toFixed(1)), y: Number(event <= end) };
    });
    await expect(train(rows, { target: "y" })).rejects.toThrow(`Is "${name}" a follow-up time?`);
  },
);
