// A saved model's new table may have another design than its own had.
import { train, update, validate } from "@islet/recipes";
import { expect, test } from "vitest";
import { patientsWith } from "../../../test/patients.ts";

const rows = patientsWith(({ random, below }, { age }, row) => {
  const [event, end] = [Math.ceil(-Math.log(random()) * 1200 * Math.exp((60 - age) / 25)), 300 + below(1500)];
  return { patient_id: row + 1, y: Number(event <= end), days: 2 * Math.min(event, end) };
}, 400);
const { onnx } = await train(rows, { target: "y", followUp: "days", model: "cox", evaluate: false });
const observed = async (table, options) => (await validate(onnx, table, options)).followUp.events;

test.each([
  [
    "start-and-stop",
    (row) => [
      { ...row, from: 0, days: row.days / 2, y: 0 },
      { ...row, from: row.days / 2 },
    ],
    { entry: "from" },
  ],
  [
    "stacked-endpoints",
    (row) => [
      { ...row, endpoint: "OS" },
      { ...row, endpoint: "PFS", days: row.days / 2, y: 1 },
    ],
    { where: "endpoint == 'OS'" },
  ],
  ["late-entry", (row, at) => ({ ...row, from: at % 2 ? 0 : row.days / 2 }), { entry: "from" }],
])("validate and update ask about %s", async (rule, rowsOf, change) => {
  const table = rows.flatMap(rowsOf);
  for (const use of [validate, update]) {
    const { questions } = await use(onnx, table).catch((error) => error);
    expect(questions).toMatchObject([{ rule }]);
    expect(questions[0].answers[0].change).toEqual(change);
  }
  expect(await observed(table, change)).toBe(await observed(rows));
});

test("validate asks about a table of frequencies", async () => {
  const cells = [..."ABCD"].flatMap((ward, at) => [0, 1].map((y) => ({ ward, y, n: 40 + 17 * at * y + at })));
  const model = await train(cells, { target: "y", counts: "n", model: "logistic", evaluate: false });
  const renamed = cells.map(({ n, ...cell }) => ({ ...cell, people: n }));
  await expect(validate(model.onnx, renamed)).rejects.toThrow(/Does "people" count patients/);
});
