import { stratifiedFolds } from "@islet/core/resampling";
import { withAnswer } from "@islet/plan";
import { expect, test } from "vitest";
import { readCohort } from "../../index.ts";

const rowsOf = (...counts) =>
  counts
    .flatMap(([y, count]) => Array.from({ length: count }, () => y))
    .map((y, at) => ({ x: (at * 37) % 101, z: (at * 11) % 17, y }));
const GRADES = rowsOf(["None", 60], ["Severe", 10], ["Mild", 30], ["Moderate", 20]);
const read = (rows, options) => readCohort(rows, { target: "y", ...options });
const questionOf = async (rows, options) => (await read(rows, options).catch((error) => error)).questions[0];
const sizesOf = ({ data: { outcome } }) =>
  outcome.names.map((_, at) => outcome.level.filter((own) => own === at).length);

test("with no option, the answers are each value, the grades in their order, and classes", async () => {
  const { answers } = await questionOf(GRADES);
  expect(answers.map(({ change }) => change)).toEqual([
    ...["Mild", "Moderate", "None", "Severe"].map((value) => ({ positive: [value] })),
    { ordered: ["None", "Mild", "Moderate", "Severe"] },
    { classes: ["None", "Mild", "Moderate", "Severe"] },
  ]);
  const words = await questionOf(rowsOf(["flu", 9], ["cold", 9], ["asthma", 9]));
  expect(words.answers.filter(({ change }) => change.ordered)).toEqual([]);
});

test("levels are named in any letter case, a + merges them, and the labels are the cut's", async () => {
  const cohort = await read(GRADES, { ordered: ["none", "MILD + moderate", "severe"] });
  expect(cohort.data.outcome).toMatchObject({ names: ["None", "Mild+Moderate", "Severe"], cut: 1 });
  expect(sizesOf(cohort)).toEqual([60, 50, 10]);
  expect(cohort.data.labels.filter(Boolean)).toHaveLength(60);
  const { data } = await read(GRADES, { classes: ["None", "Mild", "Moderate", "Severe"], cut: "mild" });
  expect(data.labels.filter(Boolean)).toHaveLength(30);
});

test("a value may itself hold a +", async () => {
  const rows = rowsOf(["neg", 20], ["1+", 10], ["2+", 8], ["3+", 6]);
  expect(sizesOf(await read(rows, { ordered: ["neg", "1+", "2++3+"] }))).toEqual([20, 10, 14]);
});

test("a rare level is named, and each answer settles it", async () => {
  const rows = rowsOf([0, 40], [1, 20], [2, 3], [3, 12]);
  const options = { ordered: [0, 1, 2, 3] };
  const { text, answers } = await questionOf(rows, options);
  expect(text).toContain('3 patients of "y" are "2"');
  const cohorts = await Promise.all(answers.map((answer) => read(rows, withAnswer(options, answer))));
  expect(cohorts.map(sizesOf)).toEqual([
    [40, 23, 12],
    [40, 20, 15],
    [40, 20, 12],
  ]);
});

test("merging one of three levels leaves a yes or no", async () => {
  const [rows, options] = [rowsOf([0, 40], [1, 20], [2, 3]), { ordered: [0, 1, 2] }];
  const { data } = await read(rows, withAnswer(options, (await questionOf(rows, options)).answers[0]));
  expect([data.outcome.type, data.labels.filter(Boolean).length]).toEqual(["binary", 23]);
});

test.each([
  [{ ordered: ["None", "Mild", "Moderate"] }, /has "Severe", but the levels are/],
  [{ ordered: ["None", "Mild", "Moderate", "Grave"] }, /No row of "y" is "Grave"/],
  [{ ordered: ["None", "Mild", "Mild+Moderate", "Severe"] }, /"Mild" twice/],
  [{ ordered: ["None", "Mild+Moderate+Severe"] }, /at least 3 levels/],
  [{ classes: Array.from({ length: 21 }, String) }, /the most is 20/],
  [{ ordered: ["None", "Mild", "Moderate", "Severe"], cut: "None" }, /everyone reaches/],
  [{ ordered: ["None", "Mild", "Moderate", "Severe"], followUp: "x" }, /takes no `followUp`/],
  [{ positive: "Severe", cut: "Severe" }, /`cut` is for an outcome with levels/],
])("%j is refused", (options, message) => expect(read(GRADES, options)).rejects.toThrow(message));

test("every fold has an equal share of every level", async () => {
  const { data } = await read(GRADES, { classes: ["None", "Mild", "Moderate", "Severe"] });
  for (const { test: rows } of stratifiedFolds(data, 10, 1))
    expect(
      [0, 1, 2, 3].map((level) => rows.filter((row) => data.outcome.level[row] === level).length),
    ).toEqual([6, 3, 2, 1]);
});

test("a column that gives away any one class is asked about", async () => {
  const rows = rowsOf(["flu", 40], ["cold", 60], ["asthma", 50]).map((row, at) => ({
    ...row,
    drug: Number(row.y === "flu" && at % 4 > 0),
  }));
  const { text } = await questionOf(rows, { classes: ["flu", "cold", "asthma"] });
  expect(text).toMatch(/"drug" occurs in 30 patients.*The outcome here is "flu"/);
});
