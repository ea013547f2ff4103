import { OUTCOME_KINDS } from "@islet/core/outcomes";
import { meanOf } from "@islet/numeric";
import { audit, loadModel, readCohort, train, update, validate } from "@islet/recipes";
import { describe, expect, test } from "vitest";
import { latePatients, shuffled } from "../../../test/patients.ts";
import { realTable, realTest } from "../../../test/real-tables.ts";

const AGE = "age as the time scale";
const quick = { model: "cox", folds: 3, jobs: 1 };
const { rows, options } = latePatients(600);
const scored = async (table, more) => (await train(table, more)).evaluation;
const outcomeOf = async (table, more) => (await readCohort(table, { ...options, ...more })).data.outcome;

test.each([
  ["cox", AGE, 0.02],
  ["logistic", AGE, 0.02],
  ["auto", AGE, 0.03],
  ["points", "a fifth from the start", 0.07],
  ["gradient-boosting", "a fifth from the start", 0.04],
  ["logistic", "the sicker enter later", 0.02],
])("%s gives the true risks: %s", async (model, design, error) => {
  const { rows: many, truth, anyone, options: own } = latePatients(6000, design);
  const { onnx } = await train(many, {
    ...own,
    features: ["marker", "smoker"],
    model,
    evaluate: false,
    jobs: 1,
  });
  const others = Array.from({ length: 1000 }, () => anyone());
  const [{ risks }] = (await (await loadModel(onnx)).predict(others)).horizons;
  const errors = risks.map((risk, row) => risk - truth(others[row]));
  expect(Math.abs(meanOf(errors))).toBeLessThan(0.015);
  expect(meanOf(errors.map(Math.abs))).toBeLessThan(error);
});

test("a right model is calibrated, overall and in each risk group", async () => {
  const { models } = await scored(latePatients(8000).rows, { ...options, ...quick });
  const [{ horizons, riskGroups, concordance }] = models;
  expect(horizons[0].meanRisk).toBeCloseTo(horizons[0].metrics.observed.value, 1.5);
  for (const { predicted, observed } of riskGroups)
    expect(predicted.at(-1)).toBeCloseTo(observed.at(-1), 1.1);
  expect(concordance.entry.value).toBeCloseTo(0.5, 1.5);
});

test("an entry that goes with risk is found", async () => {
  const { models } = await scored(latePatients(600, "the sicker enter later").rows, {
    ...options,
    ...quick,
  });
  expect(models[0].concordance.entry.low).toBeGreaterThan(0.55);
});

test("a site that was not watched from the start has no figures", async () => {
  const sited = rows.map((row, at) => ({ ...row, clinic: row.entry > 4 ? "late" : ["a", "b"][at % 2] }));
  const { notices } = await scored(sited, { ...options, model: "cox", jobs: 1, site: "clinic" });
  expect(notices.join()).toMatch(/No one at "late"/);
});

test("the audit shows what ignoring late entry would give", async () => {
  const { protocols } = await audit(rows, { ...options, ...quick });
  const observed = ({ metrics }) => metrics.observed.value;
  expect(observed(protocols.find(({ name }) => name === "wrong: late entry ignored"))).toBeLessThan(
    observed(protocols[0]) - 0.05,
  );
});

test("a table of frequencies gives the figures of its patients", async () => {
  const counted = rows.map((row, at) => ({ ...row, n: at % 40 === 0 ? 150 : 1 + (at % 3) }));
  const expanded = counted.flatMap(({ n, ...row }) => Array(n).fill(row));
  const settings = { ...options, model: "cox", set: { penalty: "none" }, evaluate: false };
  const [one, other] = [
    await scored(counted, { ...settings, counts: "n" }),
    await scored(expanded, { ...settings, group: false }),
  ];
  expect(one.followUp).toEqual(other.followUp);
  for (const [at, { coefficient }] of one.models[0].equation.terms.entries())
    for (const part of ["value", "low"])
      expect(coefficient[part]).toBeCloseTo(other.models[0].equation.terms[at].coefficient[part], 4);
});

describe("reading", () => {
  test("dates, other units and an entry before the start give the same follow-up", async () => {
    const inDays = rows.map((row) => ({
      ...row,
      entry: Math.floor(100 * row.entry),
      exit: Math.ceil(100 * row.exit),
    }));
    const date = (day) => new Date(Date.UTC(2001, 0, 1 + day)).toISOString().slice(0, 10);
    const dated = inDays.map((row, at) => ({
      ...row,
      diagnosed: date(at),
      entry: date(at + (row.entry || -30)),
      exit: date(at + row.exit),
    }));
    const expected = await outcomeOf(inDays, { horizon: 800 });
    expect(await outcomeOf(dated, { horizon: 800, start: "diagnosed" })).toEqual(expected);
    const inHours = inDays.map((row) => ({ ...row, entry: 24 * row.entry }));
    expect(await outcomeOf(inHours, { horizon: 800, timeUnit: ["entry=hours", "exit=days"] })).toEqual(
      expected,
    );
  });

  test("with age as the time scale, risks count from when enough have entered, to a round age", async () => {
    const { data, readings } = await readCohort(latePatients(2000, AGE).rows, {
      ...options,
      horizon: undefined,
    });
    expect(data.outcome).toMatchObject({ origin: 40, horizons: [60] });
    expect(readings.join()).toMatch(/risks count from then/);
  });

  const aged = latePatients(600, AGE).rows;

  test("the check on another machine's jobs keeps the entries and the origin", async () => {
    const outcome = await outcomeOf(aged, { horizon: 70 });
    expect(OUTCOME_KINDS.event.schema.parse(outcome)).toEqual(outcome);
  });

  test.each([
    [
      rows.with(3, { ...rows[3], entry: rows[3].exit }),
      {},
      /Row 4 has its "exit" at or before its "entry".*"exit > entry"/,
    ],
    [rows.with(3, { ...rows[3], entry: null }), {}, /Row 4 has no "entry"/],
    [rows.with(3, { ...rows[3], entry: -1 }), {}, /Row 4 has a negative "entry"/],
    [rows, { entry: "exit" }, /column of its own/],
    [rows, { features: ["entry"] }, /cannot be among `features`/],
    [rows, { followUp: undefined, horizon: undefined }, /`entry` needs the column of follow-up/],
    [aged, { horizon: 10 }, /Risks count from 40, so there is none by 10/],
    [aged, { horizon: 70, riskFrom: 0 }, /No one is under observation for much of the time from 0 to 70/],
    [[...aged, { ...aged[0], entry: 38, exit: 39, ill: 1 }], { horizon: 70, riskFrom: 38 }, /only 1 at risk/],
  ])("refuses %#", (table, more, message) => expect(outcomeOf(table, more)).rejects.toThrow(message));
});

describe("rows of start and stop", () => {
  const split = rows.flatMap((row, at) => {
    const cuts = [row.entry, ...[2, 4, 6, 8].filter((cut) => cut > row.entry && cut < row.exit), row.exit];
    return cuts.slice(1).map((exit, part) => ({
      v1: 5000 + at,
      ...row,
      marker: row.marker + part,
      entry: cuts[part],
      exit,
      ill: exit === row.exit ? row.ill : 0,
    }));
  });
  const second = split.findIndex(({ v1 }, at) => v1 === split[at - 1]?.v1);
  const changed = (at, change) => split.with(at, { ...split[at], ...change });

  test("are one follow-up, predicted from the first row", async () => {
    const [joined, whole] = await Promise.all([split, rows].map((table) => readCohort(table, options)));
    expect(joined.data).toEqual(whole.data);
    expect(joined.exclusions).toEqual([
      { reason: expect.stringMatching(/joined/), rows: split.length - rows.length },
    ]);
  });

  test("may come in any order", async () => {
    const { times } = await outcomeOf(shuffled(split));
    expect(times.toSorted()).toEqual((await outcomeOf(rows)).times.toSorted());
  });

  test.each([
    [changed(second, { entry: split[second].entry - 0.01 }), /same "v1", and overlap/],
    [changed(second, { entry: split[second].entry + 0.01 }), /same "v1", with a hole/],
    [changed(second - 1, { ill: 1 }), /recurrent events. The nearest is the time to the first event/],
    [split.map(({ v1, ...row }) => row), /no column tells the patients apart/],
    [
      split.map(({ v1, ...row }) => ({ patient_id: v1, ...row, entry: row.entry + 0.0005 })),
      /same "patient_id", with a hole/,
    ],
  ])("are refused: %#", (table, message) => expect(outcomeOf(table)).rejects.toThrow(message));
});

describe("a saved model", async () => {
  const { rows: aged, options: own } = latePatients(6000, AGE);
  const { onnx } = await train(aged, { ...own, ...quick });
  const { rows: others, anyone, truth } = latePatients(4000, AGE, 6);
  const isNear = ({ low, high }, value) => low < value && value < high;

  test("remembers the entry and the origin, at its own horizon and an earlier one", async () => {
    const [{ horizons }] = (await validate(onnx, others, { horizon: [66, 75] })).models;
    expect(
      isNear(horizons[1].metrics.observed, meanOf(Array.from({ length: 9000 }, () => truth(anyone())))),
    ).toBe(true);
    for (const { metrics } of horizons) expect(metrics.observedExpected.value).toBeCloseTo(1, 0.6);
  });

  test("remembers a unit that only the entry has", async () => {
    const mixed = rows.map((row) => ({ ...row, entry: 12 * row.entry }));
    const model = await train(mixed, { ...options, ...quick, timeUnit: ["entry=months", "exit=years"] });
    expect((await validate(model.onnx, mixed)).followUp).toEqual(model.evaluation.followUp);
  });

  test("keeps both through an update", async () => {
    const { metadata } = await loadModel((await update(onnx, others, { folds: 3, jobs: 1 })).onnx);
    expect([metadata.outcome.followUp.entry, metadata.horizons[0].origin, metadata.times[0]]).toEqual([
      "entry",
      50,
      52.5,
    ]);
  });

  test("asks where the column has gone, and refuses patients who were not seen from its origin", async () => {
    const renamed = others.map(({ entry, ...row }) => ({ ...row, joined: entry }));
    await expect(validate(onnx, renamed)).rejects.toThrow(/held the entry in training/);
    expect((await validate(onnx, renamed, { entry: "joined" })).followUp.lateEntry.rows).toBeGreaterThan(0);
    expect((await validate(onnx, renamed, { entry: false })).followUp.lateEntry.rows).toBe(0);
    await expect(validate(onnx, others, { where: "entry > 60" })).rejects.toThrow(/from 50 to 75/);
    await expect(validate(onnx, others, { riskFrom: 60 })).rejects.toThrow(/train it again/);
  });
});

describe("the design cases", () => {
  const fit = (file, more) =>
    scored(realTable(`../cases/design/${file}`), { ...quick, set: { penalty: "none" }, ...more });

  realTest("late entry", async () => {
    const [{ metrics, equation }] = (
      await fit("late-entry.csv", { target: "died", followUp: "exit_day", entry: "entry_day", horizon: 1000 })
    ).models;
    expect(metrics.observed.value).toBeCloseTo(0.543, 3);
    expect(equation.terms.map(({ coefficient }) => coefficient.value.toFixed(4))).toEqual([
      "0.0341",
      "0.4425",
    ]);
  });

  realTest("start and stop", async () => {
    const { rows: patients, models } = await fit("start-stop.csv", {
      target: "event",
      followUp: "tstop",
      entry: "tstart",
      horizon: 800,
    });
    expect([patients, models[0].metrics.observed.value.toFixed(3)]).toEqual([500, "0.396"]);
  });
});
