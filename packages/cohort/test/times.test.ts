// Times keep their units and zones, from the file to the cohort.
import { duration, timestamp } from "@uwdata/flechette";
import { describe, expect, test } from "vitest";
import { parquetOf } from "../../../test/files.ts";
import { dice, followedPatients, patientsWith } from "../../../test/patients.ts";
import { readCohort } from "../src/index.ts";

const HOUR = 3_600_000;
const patients = patientsWith((_roll, _patient, id) => ({ id }), 80);
const indexOf = (id) => Date.UTC(2022, 2, 1 + id, 2);
const reading = {
  target: "y",
  key: "id",
  visitTime: "time",
  variable: "test",
  value: "value",
  asOf: "index_time",
};
/** One result 8 hours before each patient's index, and one 3 hours after it. */
const results = patients.flatMap(({ id, sbp }) =>
  [-8, 3].map((hours) => ({ id, hours, at: indexOf(id) + hours * HOUR, test: "lactate", value: sbp / 100 })),
);
const visitsWith = (timeOf) =>
  results.map(({ at, hours, ...result }) => ({ ...result, time: timeOf(at, hours) }));
const timesRead = async (source, options) => [
  ...new Set((await readCohort(source, { ...reading, ...options })).histories.histories[0].times),
];
const answerTo = async (promise, label) =>
  (await promise.catch((error) => error)).questions[0].answers.find(({ text }) => text.includes(label))
    .change;

describe("instants", () => {
  const written = (at, hours, zone = "") => new Date(at + hours * HOUR).toISOString().slice(0, 19) + zone;
  const indexed = (timeOf) =>
    patients.map((patient) => ({ ...patient, index_time: timeOf(indexOf(patient.id)) }));
  const inParquet = (rows, name, zone) =>
    parquetOf(
      Object.keys(rows[0]).map((own) => ({
        name: own,
        data: rows.map((row) => row[own]),
        ...(own === name && { type: "TIMESTAMP", arrow: timestamp(1, zone) }),
      })),
    );
  const expected = [Math.fround(-1 / 3)];

  test.each(["Australia/Brisbane", "America/New_York", "+05:30"])(
    "Parquet tables in %s and in UTC are on one clock",
    async (zone) => {
      const visits = inParquet(
        visitsWith((at) => new Date(at)),
        "time",
        "UTC",
      );
      expect(
        await timesRead(
          inParquet(
            indexed((at) => new Date(at)),
            "index_time",
            zone,
          ),
          { visits },
        ),
      ).toEqual(expected);
    },
  );

  test.each(["Z", " UTC", "+00:00"])("so are times that end in +10:00 and in %s", async (zone) => {
    expect(
      await timesRead(
        indexed((at) => written(at, 10, "+10:00")),
        { visits: visitsWith((at) => written(at, 0, zone)) },
      ),
    ).toEqual(expected);
  });

  test.each([
    ["one table", (at) => written(at, 10), (at) => written(at, 0, "Z")],
    [
      "some cells",
      (at) => written(at, 10, "+10:00"),
      (at, hours) => written(at, 10, hours < 0 ? "+10:00" : ""),
    ],
    ["letters", (at) => written(at, 10, " AEST"), (at) => written(at, 0, "Z")],
  ])("a zone that only %s could tell is asked for", async (_, indexTime, visitTime) => {
    const [table, visits] = [indexed(indexTime), visitsWith(visitTime)];
    await expect(timesRead(table, { visits })).rejects.toThrow("`timeZone`");
    expect(await timesRead(table, { visits, timeZone: "Australia/Brisbane" })).toEqual(expected);
  });

  test("follow-up and a split by time keep the time of day", async () => {
    const rows = patients.map(({ id, ...row }) => ({
      ...row,
      from: written(indexOf(0) + id * 60_000, 10, "+10:00"),
      to: written(indexOf(0) + id * 60_000, 1 + id, "Z"),
    }));
    const { data, timeOrder } = await readCohort(rows, {
      target: "y",
      followUp: "to",
      start: "from",
      time: "from",
      horizon: "48 hours",
    });
    expect([...data.outcome.times]).toEqual(patients.map(({ id }) => Math.fround((1 + id) / 24)));
    expect([data.outcome.horizons, [...timeOrder]]).toEqual([[2], patients.map(({ id }) => id)]);
  });
});

describe("durations", () => {
  const inDays = (name) => results.map(({ at, hours, ...result }) => ({ ...result, [name]: 2 + hours / 24 }));

  test.each(["48:00", "48 hours", "2 days", 2])("`asOf` %s is day 2 of visits in days", async (asOf) => {
    expect(await timesRead(patients, { visits: inDays("days"), visitTime: "days", asOf })).toEqual([
      expect.closeTo(-1 / 3, 6),
    ]);
  });

  test("the unit of plain numbers is asked for, where it matters", async () => {
    const options = { visits: inDays("time"), asOf: "48:00" };
    const answer = await answerTo(timesRead(patients, options), "days");
    expect(await timesRead(patients, { ...options, ...answer })).toEqual([expect.closeTo(-1 / 3, 6)]);
  });

  const { rows, options } = followedPatients(300);
  const days = rows.map(({ years }) => Math.round(365 * years));
  const file = parquetOf([
    ...["age", "status"].map((name) => ({ name, data: rows.map((row) => row[name]) })),
    {
      name: "followed",
      type: "INT64",
      arrow: duration(3),
      data: days.map((own) => BigInt(own) * 86_400_000_000_000n),
    },
  ]);
  const followUpOf = (source, more) =>
    readCohort(source, { ...options, followUp: "followed", ...more }).then(({ data, outcome }) => [
      outcome.followUp.unit,
      data.outcome.horizons,
      [...data.outcome.times],
    ]);

  test("a Parquet duration as the follow-up needs the horizon's unit", async () => {
    const answer = await answerTo(followUpOf(file, { horizon: 365 }), "365 days");
    for (const more of [{ horizon: 365, ...answer }, { horizon: "365 days" }])
      expect(await followUpOf(file, more)).toEqual(["days", [365], days]);
    expect((await followUpOf(file, { horizon: undefined }))[0]).toBe("days");
  });

  test.each([(own) => `P${own}DT0H0M0S`, (own) => `${86_400 * own}s (~1 years)`, (own) => `${own} days`])(
    "so do durations as programs print them (%#)",
    async (written) => {
      const table = rows.map(({ years, ...row }, at) => ({ ...row, followed: written(days[at]) }));
      expect(await followUpOf(table, { horizon: "365 days" })).toEqual(["days", [365], days]);
    },
  );

  test.each([
    ["time_to_1_year_death", undefined],
    ["day1_time", undefined],
    ["time_week_2", undefined],
    ["t1_days", "days"],
    ["days_2", "days"],
    ["followUpMonths", "months"],
    ["day", "days"],
  ])("a follow-up called %s is in %s", async (followUp, unit) => {
    expect(
      (
        await followUpOf(
          rows.map(({ years, ...row }) => ({ ...row, [followUp]: years })),
          { followUp },
        )
      )[0],
    ).toBe(unit);
  });

  test("a horizon with a unit is converted to the follow-up's", async () => {
    expect((await followUpOf(rows, { followUp: "years", horizon: ["18 months", "5y"] }))[1]).toEqual([
      1.5, 5,
    ]);
    await expect(
      followUpOf(
        rows.map(({ years, ...row }) => ({ ...row, followed: years })),
        { horizon: "1 year" },
      ),
    ).rejects.toThrow("`timeUnit`");
  });
});

describe("weights", () => {
  const { rows, options } = followedPatients(400);

  test("rows that weigh nothing count nowhere", async () => {
    const weighted = rows.map((row) => ({ ...row, w: Number(row.years < 6) }));
    await expect(readCohort(weighted, { ...options, weights: "w" })).rejects.toThrow(
      "Too few patients are still followed at 8",
    );
    const { data, exclusions } = await readCohort(weighted, { ...options, weights: "w", horizon: 3 });
    const kept = weighted.filter(({ w }) => w > 0).length;
    expect([data.table.rows, exclusions]).toEqual([
      kept,
      [{ reason: "for having a weight of 0", rows: 400 - kept }],
    ]);
  });

  test.each([
    [9999, 0],
    [9999, 0.3],
    [250, 0.3],
  ])("one of %d among weights near 1 is asked about", async (heavy, spread) => {
    const { random } = dice(5);
    const weighted = rows.map((row, at) => ({ ...row, w: at === 7 ? heavy : 1 + spread * random() }));
    await expect(readCohort(weighted, { ...options, weights: "w" })).rejects.toThrow(
      `Is ${heavy} a real weight in "w", as in row 8?`,
    );
    expect((await readCohort(weighted, { ...options, weights: "w", numeric: ["w"] })).data.table.rows).toBe(
      400,
    );
  });

  test("the heavy controls of a case-control sample are not", async () => {
    const sample = rows.map((row) => ({ ...row, w: row.status === "ill" ? 1 : 50 }));
    expect((await readCohort(sample, { ...options, weights: "w" })).weightColumn).toBe("w");
  });
});

test("patients who match by chance on a few coarse predictors are no copies, and so stay in the training of a split by time", async () => {
  const rows = patientsWith(({ below }) => ({ nodes: below(6), size: below(3) }), 1500);
  expect((await readCohort(rows, { target: "y", features: ["age", "nodes", "size"] })).copies).toBe(0);
  expect(
    (await readCohort([...rows, ...rows.slice(0, 200)], { target: "y", group: false })).copies,
  ).toBeGreaterThanOrEqual(200);
});
