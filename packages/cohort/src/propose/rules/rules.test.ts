import { readCohort } from "@islet/cohort";
import { withAnswer } from "@islet/plan";
import { expect, test } from "vitest";
import { dice, patientsWith } from "../../../../../test/patients.ts";

/** By column: the rule that asks, and the keys that its answers set. */
async function askedOf(rows, options) {
  const { questions = [] } = await readCohort(rows, options).catch((error) =>
    error.questions ? error : Promise.reject(error),
  );
  return Object.fromEntries(
    questions.map(({ columns, rule, answers }) => [
      columns[0],
      { rule, answers, keys: answers.map(({ change }) => Object.keys(change)[0]) },
    ]),
  );
}
const rulesOf = async (rows, options) =>
  Object.entries(await askedOf(rows, options)).map(([name, { rule }]) => `${name} ${rule}`);

const followed = (more, count = 500) =>
  patientsWith((roll, { age }, row) => {
    const wait = (mean) => Math.ceil(-Math.log(roll.random()) * mean);
    const [event, end] = [wait(1200 * Math.exp((60 - age) / 25)), 300 + roll.below(1500)];
    const days = Math.min(event, end);
    return { y: Number(event <= end), days, ...more({ ...roll, wait, days, row }) };
  }, count);
const TIMED = { target: "y", followUp: "days" };

test("another endpoint's time and its status go together, even once the time is dropped", async () => {
  const rows = followed(({ wait, days }) => {
    const time = wait(1200);
    return { a: Math.min(time, days), b: Number(time < days) };
  });
  expect(Object.keys(await askedOf(rows, TIMED))).toEqual(["a", "b"]);
  expect(await rulesOf(rows, { ...TIMED, drop: ["a"] })).toEqual(["b status-of-time"]);
  expect(await rulesOf(rows, { ...TIMED, drop: ["a", "b"] })).toEqual([]);
});

test("something that happened during follow-up is asked about, with its day", async () => {
  const rows = followed(({ wait, days }) => {
    const time = wait(700);
    return { a: Number(time < days), b: time < days ? time : null };
  });
  expect(await rulesOf(rows, TIMED)).toEqual(["b same-clock", "a status-of-time"]);
});

test("a time before everyone's end may be the entry", async () => {
  const rows = followed(({ below }) => ({ a: below(600) }), 900).filter(({ a, days }) => a < days);
  expect((await askedOf(rows, TIMED)).a.keys).toEqual(["entry", "drop", "known"]);
});

test("rows of start and stop are asked about, and leaving the start out is no answer", async () => {
  const rows = followed(() => ({})).flatMap(({ days, y, ...row }, at) => {
    const cut = 1 + ((at * 37) % 400);
    const whole = { id: 1000 + at, ...row, from: 0, days, y };
    return days > cut
      ? [
          { ...whole, days: cut, y: 0 },
          { ...whole, from: cut },
        ]
      : whole;
  });
  for (const drop of [[], ["from"]])
    expect((await askedOf(rows, { ...TIMED, drop })).from).toMatchObject({
      rule: "start-and-stop",
      keys: ["entry", "known"],
    });
});

test("a flag that may mean censored is asked about", async () => {
  const rows = followed(() => ({})).map(({ y, ...row }) => ({ ...row, CNSR: 1 - y }));
  const options = { target: "CNSR", followUp: "days" };
  const { answers } = (await askedOf(rows, options)).CNSR;
  const { data } = await readCohort(rows, withAnswer(options, answers[0]));
  expect([...data.labels]).toEqual(rows.map(({ CNSR }) => 1 - CNSR));
});

test("of stacked endpoints one is chosen", async () => {
  const { below } = dice(8);
  const rows = followed(() => ({}), 200).flatMap((row, at) => [
    { id: `S-${2000 + at}`, "end point": "OS", ...row },
    { id: `S-${2000 + at}`, "end point": "Crohn's flare", ...row, days: 1 + below(row.days), y: below(2) },
  ]);
  const { answers } = (await askedOf(rows, TIMED))["end point"];
  expect(answers.map(({ text }) => text)).toEqual(["OS", "Crohn's flare", "They are one outcome"]);
  for (const answer of answers.slice(0, 2))
    expect((await readCohort(rows, withAnswer(TIMED, answer))).data.table.rows).toBe(200);
});

test("a table of frequencies is asked about, also when its counts are given as weights", async () => {
  const rows = Array.from({ length: 16 }, (_, at) => ({
    sex: "fm"[at & 1],
    band: "abcd"[at >> 2],
    y: (at >> 1) & 1,
    k: 20 + ((at * 53) % 170),
  }));
  expect(await rulesOf(rows, { target: "y" })).toEqual(["k frequencies"]);
  expect((await askedOf(rows, { target: "y", weights: "k" })).k.answers[0].change).toEqual({
    counts: "k",
    weights: "",
  });
});

test("matched sets are named, with the nearest thing that Islet can do", async () => {
  const rows = patientsWith((_roll, _patient, row) => ({ set: row >> 2, y: Number(row % 4 === 0) }));
  await expect(readCohort(rows, { target: "y" })).rejects.toThrow(
    /no conditional logistic regression.*`cluster` "set"/,
  );
});

test.each([
  ["its values", ({ normal }, { y }) => ({ x: normal(10 + 9 * y, 2, 1) })],
  ["its absence", ({ normal }, { y }) => ({ x: y ? normal(50, 9) : null })],
])(
  "a predictor that gives the outcome away by %s is asked about, until it is vouched for",
  async (_, more) => {
    expect(await rulesOf(patientsWith(more), { target: "y" })).toEqual(["x gives-away"]);
    expect(await rulesOf(patientsWith(more), { target: "y", known: ["x"] })).toEqual([]);
  },
);

test("a cholesterol of 0 in a fifth of the rows is asked about, and cigarettes are not", async () => {
  const rows = patientsWith(({ normal, below }, _, row) => ({
    chol: row % 5 ? normal(240, 45) : 0,
    cigarettes: row % 2 ? 0 : 1 + below(40),
  }));
  expect(await askedOf(rows, { target: "y" })).toEqual({
    chol: expect.objectContaining({ keys: ["zeroIsMissing", "numeric", "drop"] }),
  });
});

test("the Genomic Data Commons' mark for missing is one", async () => {
  const { data } = await readCohort(
    patientsWith((_, { bmi }, row) => ({ bmi: row % 4 ? bmi : "'--" })),
    { target: "y" },
  );
  expect(data.table.columns[2].values.filter(Number.isNaN)).toHaveLength(100);
});

test.each([
  ["one column that the table is sorted by", (rows) => rows.toSorted((a, b) => a.y - b.y || a.age - b.age)],
  [
    "a place's two coordinates",
    (rows) =>
      rows.map((row, at) => ({
        ...row,
        north: (((at >> 1) * 37) % 101) / 7,
        east: (((at >> 1) * 37) % 101) / 3 + 0.1,
      })),
  ],
])("neighbouring rows are not merged for %s", async (_, arrange) => {
  expect((await readCohort(arrange(patientsWith()), { target: "y" })).data.patients).toBeUndefined();
});

const stays = patientsWith((_roll, _patient, row) => ({ id: 5000 + row, index: "2022-05-09 12:00" }));
const HISTORY = { target: "y", visitTime: "time", variable: "test", value: "value", asOf: "index" };
const lactate = stays.map(({ id }) => ({
  id,
  time: "2022-05-09 10:00",
  test: "lactate",
  value: 1 + (id % 23) / 10,
}));

test("a result's later time of being known is asked about, and then keeps it out", async () => {
  const visits = [
    ...lactate.map((row) => ({ ...row, stored: "2022-05-09 11:00" })),
    ...lactate.map((row) => ({ ...row, time: "2022-05-09 11:30", stored: "2022-05-09 15:00" })),
  ];
  const { answers } = (await askedOf(stays, { ...HISTORY, visits })).stored;
  expect(
    (await readCohort(stays, withAnswer({ ...HISTORY, visits }, answers[0]))).histories.rows,
  ).toMatchObject({ read: 400, later: 400 });
});

test("the outcome's own code at the index time is asked about", async () => {
  const coded = stays
    .filter(({ y }) => y)
    .map(({ id }) => ({ id, time: "2022-05-09 12:00", test: "sepsis", value: 1 + (id % 7) }));
  const options = { ...HISTORY, visits: [...lactate, ...coded] };
  expect(await rulesOf(stays, options)).toEqual(["sepsis gives-away"]);
  expect(await rulesOf(stays, { ...options, drop: ["sepsis"] })).toEqual([]);
});

test("those still followed end on the date on which the data were closed", async () => {
  const dateOf = (day) => new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10);
  const whole = followed(({ row }) => ({ from: row % 300 })).map((row) =>
    row.y && row.from + row.days < 1500 ? row : { ...row, y: 0, days: 1500 - row.from },
  );
  const rows = whole.map(({ days, from, ...row }) => ({
    ...row,
    from: dateOf(from),
    to: row.y ? dateOf(from + days) : "9999-12-31",
  }));
  const options = { target: "y", start: "from", followUp: "to" };
  await expect(readCohort(rows, options)).rejects.toMatchObject({
    questions: [{ columns: ["to"], typed: "closedOn" }],
  });
  const { data } = await readCohort(rows, { ...options, closedOn: dateOf(1500) });
  expect([...data.outcome.times]).toEqual(whole.map(({ days }) => days));
  await expect(readCohort(rows, { ...options, closedOn: dateOf(900) })).rejects.toThrow(
    /is after `closedOn`/,
  );
});

test("a column that names each set's index case is asked about, and is not taken for the patient", async () => {
  const rows = patientsWith((_roll, _patient, row) => ({ id: row + 1, case_id: row - (row % 4) + 1 }));
  expect((await askedOf(rows, { target: "y" })).case_id.keys).toContain("cluster");
});

const dayOf = (days) => new Date(Date.UTC(2010, 0, 1 + days)).toISOString().slice(0, 10);
const numbered = followed(({ row }) => ({ patient_id: row + 1 }));

test.each([
  ["visits", (row) => [0, 1].map((day) => ({ ...row, day, bmi: row.bmi + day })), /table of visits/],
  ["parts of a follow-up", (row) => [{ ...row, y: 0, days: 7 }, row], /start and stop/],
  [
    "recurrent events",
    (row, at) => [
      ...Array.from({ length: at % 3 }, (_, step) => ({ ...row, y: 1, days: 9 + step })),
      { ...row, y: 0 },
    ],
    /recurrent events/,
  ],
])("a patient's %s are not taken for so many follow-ups", async (_, rowsOf, named) => {
  const rows = numbered.flatMap((row, at) => (at % 5 < 2 ? rowsOf(row, at) : row));
  await expect(readCohort(rows, TIMED)).rejects.toThrow(named);
  expect(await rulesOf(rows, { ...TIMED, known: ["patient_id"] })).not.toContain(
    "patient_id several-follow-ups",
  );
});

test("stacked endpoints are found with no number for the patient", async () => {
  const rows = followed(() => ({})).flatMap((row) => [
    { ...row, endpoint: "OS" },
    { ...row, endpoint: "PFS", days: Math.ceil(row.days / 2) },
  ]);
  expect(await rulesOf(rows, TIMED)).toEqual(["endpoint stacked-endpoints"]);
});

test("a status named for survival is not taken for the event", async () => {
  const rows = followed(() => ({})).map(({ y, ...row }) => ({ ...row, alive: 1 - y }));
  await expect(readCohort(rows, { target: "alive", followUp: "days" })).rejects.toThrow(
    /may mark those who were censored/,
  );
});

test("numbers that start again at each site are asked about", async () => {
  const rows = patientsWith(
    (_roll, _patient, row) => ({ site: "ABC"[Math.floor(row / 100)], patient_id: 1 + (row % 100) }),
    300,
  );
  expect((await askedOf(rows, { target: "y" })).patient_id.keys).toContain("group");
});

test("the age at the end of follow-up is asked about, whatever its name", async () => {
  const rows = followed(() => ({})).map(({ days, age, ...row }) => ({ ...row, age, b: age + days / 365 }));
  expect(await rulesOf(rows, { target: "y" })).toEqual(["b later-twin"]);
});

test("a later value is asked about beside its baseline, and not alone", async () => {
  const rows = patientsWith(({ normal }) => ({
    hba1c_0: normal(7, 1, 1),
    hba1c_12m: normal(7, 1, 1),
    falls_12m: normal(9, 2),
  }));
  expect(await rulesOf(rows, { target: "y" })).toEqual(["hba1c_12m named-later"]);
});

test("dates of starting and ending are offered as the follow-up, and a far date is a placeholder", async () => {
  const rows = followed(() => ({})).map(({ days, ...row }, at) => ({
    ...row,
    enrolled: dayOf(at),
    ended: row.y ? dayOf(at + days) : "2099-12-31",
  }));
  const { answers } = (await askedOf(rows, { target: "y" })).ended;
  const options = withAnswer({ target: "y" }, answers[0]);
  await expect(readCohort(rows, options)).rejects.toThrow(/On what date were the data closed/);
  const { data } = await readCohort(rows, { ...options, closedOn: dayOf(2500) });
  const censored = rows.findIndex(({ y }) => !y);
  expect(data.outcome.times[censored]).toBe(2500 - censored);
});

test("a survey's design is asked about, and a body weight beside it is not", async () => {
  const rows = patientsWith(({ below, normal }) => ({
    varpsu: 1 + below(3),
    varstrat: 1 + below(8),
    wt_exam: normal(30_000, 5000, 2),
    weight: normal(80, 9),
  }));
  const asked = await askedOf(rows, { target: "y" });
  expect(Object.entries(asked).map(([name, { keys }]) => `${name} ${keys[1]}`)).toEqual([
    "varpsu cluster",
    "varstrat strata",
    "wt_exam weights",
  ]);
});

test("the totals and percentages of a table of frequencies are asked about", async () => {
  const cells = [..."ABC"].flatMap((ward, at) => [0, 1].map((y) => ({ ward, y, n: 40 + 17 * at + 9 * y })));
  const totals = [0, 1].map((y) => ({ ward: "Total", y, n: 171 + 27 * y }));
  const options = { target: "y", counts: "n" };
  const { answers } = (await askedOf([...cells, ...totals], options)).ward;
  const { data } = await readCohort([...cells, ...totals], withAnswer(options, answers[0]));
  expect(data.counts.reduce((total, count) => total + count)).toBe(369);
  expect(
    await rulesOf(
      cells.map((cell) => ({ ...cell, x: cell.n / 3.69 })),
      options,
    ),
  ).toEqual(["x percentages"]);
});
