import { loadModel } from "@islet/runtime";
import { expect, test } from "vitest";
import { simulate, train } from "../../../test/training.ts";

const rows = simulate({ rows: 600 }).map(({ diabetes, ...patient }, row) => ({
  ...patient,
  smoker: row % 3 ? "No" : "Yes",
  status: diabetes ? "affected" : "well",
}));
const options = { target: "status", positive: "affected", model: "logistic", evaluate: false };
const modelOf = async (table, more) => loadModel((await train(table, { ...options, ...more })).onnx);
const model = await modelOf(rows, { zeroIsMissing: ["insulin"] });
const [patient] = rows;
const risksOf = async (...changes) =>
  (await model.predict(changes.map((change) => ({ ...patient, ...change })))).risks;

test("columns are matched by name, extras are ignored, and an absent one is named", async () => {
  const reordered = rows.map((row) => Object.fromEntries([["note", "<5"], ...Object.entries(row).reverse()]));
  expect(await model.predict(reordered)).toEqual(await model.predict(rows));
  await expect(model.predict(rows.map(({ bmi, ...rest }) => rest))).rejects.toThrow(
    'There is no column "bmi"',
  );
});

test("the risk is that of the positive label, whichever class is likelier", async () => {
  const [low, high] = await risksOf({ glucose: 70 }, { glucose: 200 });
  expect(low).toBeLessThan(0.2);
  expect(high).toBeGreaterThan(0.5);
  const opposite = await modelOf(rows, { positive: "well" });
  expect((await opposite.predict([{ ...patient, glucose: 70 }])).risks[0]).toBeGreaterThan(0.8);
});

test("an unseen category or a far-off value gets a risk all the same, and is counted", async () => {
  const changes = [{ smoker: "No" }, { smoker: " YES" }, { smoker: "Pipe" }, { glucose: 900, age: 400 }];
  const { risks, unfamiliar, notices } = await model.predict(
    changes.map((change) => ({ ...patient, ...change })),
  );
  expect((risks[2] - risks[0]) * (risks[2] - risks[1])).toBeLessThan(0);
  expect(unfamiliar).toEqual({ categories: 1, values: 1 });
  expect(notices).toEqual([expect.stringContaining('"smoker"'), expect.stringContaining('"glucose", "age"')]);
});

test("rows may spell a name in another case, and a missing value that training never had is pointed out", async () => {
  const { glucose, ...rest } = patient;
  const { risks, notices } = await model.predict([patient, { ...rest, Glucose: glucose }, rest]);
  expect(risks[1]).toBe(risks[0]);
  expect(notices).toEqual([
    expect.stringContaining('1 row had a missing value where training had none, in "glucose"'),
  ]);
  expect((await model.predict([])).risks).toEqual([]);
});

test("a score names its missing values and its unfamiliar values, such as one in another unit", async () => {
  const change = { glucose: 5.5, smoker: "Pipe", insulin: 0, bmi: null };
  expect(await model.score({ ...patient, ...change })).toEqual({
    risk: (await risksOf(change))[0],
    gaps: expect.arrayContaining(["bmi", "insulin"]),
    unfamiliar: ["smoker", "glucose"],
  });
});

test.each([
  [{ ...patient, glucose: undefined }, "glucose"],
  [{ ...patient, glucose: "190%" }, "glucose"],
  [{ ...patient, glucose: Number.NaN }, "glucose"],
  [{ ...patient, smoker: ["Yes"] }, "smoker"],
  [import.meta.filename, model.metadata.schema.fields[0].name],
])("a score is refused for what would pass in a file, and names the column (%#)", async (body, column) => {
  await expect(model.score(body)).rejects.toMatchObject({ name: "InputError", column });
});

test("closing lets the predictions in hand finish, and may be repeated", async () => {
  const fresh = await modelOf(rows);
  const pending = fresh.predict(rows);
  await Promise.all([fresh.close(), fresh.close()]);
  expect((await pending).risks).toHaveLength(rows.length);
  await expect(fresh.score(patient)).rejects.toThrow("The model is closed");
});

test("a yes/no column takes the other ways to say so", async () => {
  const fresh = await modelOf(rows.map((row) => ({ ...row, smoker: row.smoker === "Yes" })));
  const { risks, notices } = await fresh.predict(
    [true, "Y", 1, false, "no", 0].map((smoker) => ({ ...patient, smoker })),
  );
  expect([new Set(risks.slice(0, 3)).size, new Set(risks).size, notices]).toEqual([1, 2, []]);
});

test("a zero that stands for missing is a missing value, and a cell that is no number is named", async () => {
  const [zero, gap, one] = await risksOf({ insulin: 0 }, { insulin: null }, { insulin: 1 });
  expect(zero).toBe(gap);
  expect(zero).not.toBe(one);
  await expect(risksOf({}, { bmi: "tall" })).rejects.toThrow(/"bmi".*"tall" in row 2/);
  expect(await risksOf({ bmi: "not done" })).toEqual(await risksOf({ bmi: null }));
});

test("in the saved model too, MICE recovers a missing value better than the mean", async () => {
  const table = rows.map(({ glucose, status }, row) => ({
    status,
    twin: glucose + (row % 7),
    glucose: row % 5 ? glucose : null,
  }));
  const errorWith = async (impute) => {
    const saved = await modelOf(table, { set: { impute, indicators: false, strength: 100 } });
    const whole = table.map((row, at) => ({ ...row, glucose: rows[at].glucose }));
    const [known, guessed] = await Promise.all(
      [whole, table].map(async (source) => (await saved.predict(source)).risks),
    );
    return Math.hypot(...known.map((risk, row) => risk - guessed[row]));
  };
  expect(await errorWith("mice")).toBeLessThan((await errorWith("mean")) / 3);
});

test("columns named like the output, a formula or an object's prototype collide with nothing", async () => {
  const names = ["risk", "risk_input", "__proto__", "=1+1", "<script>", "_0", "constructor"];
  const renamed = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, value], at) => [names[at] ?? name, value])),
  );
  const odd = await modelOf(renamed);
  expect(odd.metadata.schema.fields.map(({ name }) => name).slice(0, 7)).toEqual(names);
  expect((await odd.predict(renamed)).risks).toEqual((await (await modelOf(rows)).predict(rows)).risks);
});
