import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { readPlan, simulate, train } from "@islet/recipes";
import { csvOfRecords } from "@islet/tables/csv";
import { expect, test } from "vitest";
import { BIN, scratch } from "./run.ts";

const { islet, path, read, write, folder } = scratch();
const csvOf = (rows) => [...csvOfRecords(rows)].join("");
const bytesOf = (name) => readFileSync(path(name));
const rows = [...simulate({ rows: 300 })];
const QUICK = "--folds 3 --jobs 1";

test.each([
  ["a binary outcome", "", "--target diabetes --model gradient-boosting --set trees=20 --seed 4 --drop bmi"],
  [
    "follow-up",
    "--follow-up",
    "--target status --follow-up years --positive diabetes --competing died --model cox",
  ],
  [
    "visits",
    "--visits visits.csv",
    "--target diabetes --visits visits.csv --visit-time days --variable test --value value --as-of 0 --model logistic",
  ],
])("a run's plan gives the same model, with %s", async (name, design, options) => {
  const [table, out] = [`${name.length}.csv`, `out${name.length}`];
  islet(`simulate --rows 300 --out ${table} ${design}`.trim());
  const first = islet(`train ${table} ${options} ${QUICK} --out ${out}`);
  expect(first.stderr).not.toMatch(/error/);
  const again = islet(`train --plan ${out}/study.yaml --out ${out}/again`);
  expect(again.stdout).not.toMatch(/has changed/);
  const model = bytesOf(`${out}/model.onnx`);
  expect(bytesOf(`${out}/again/model.onnx`).equals(model)).toBe(true);
  const plan = await readPlan(path(`${out}/study.yaml`));
  expect(await readPlan(path(`${out}/again/study.yaml`))).toEqual(plan);
  expect(model.equals((await train(plan.data, { plan })).onnx)).toBe(true);
});

test("plan prints and writes each decision with its reason, and fits nothing", () => {
  write("ids.csv", csvOf(rows.map((row, at) => ({ id: `P${1000 + at}`, ...row }))));
  const { stdout, status } = islet("plan ids.csv --target diabetes");
  expect(status).toBe(0);
  expect(stdout).toBe(read("study.yaml"));
  expect(stdout).toMatch(/id: left out # identifier\n.*seed: 1/s);
  expect(stdout).not.toContain("P1000");
  expect(JSON.parse(read("study.schema.json")).properties.followUp.description).toMatch(/followed/);
  expect(existsSync(path("islet-out"))).toBe(false);

  write("study.yaml", `${stdout}# mine\n`);
  expect(islet("plan ids.csv --target diabetes").stderr).toMatch(/was kept/);
  expect(read("study.yaml")).toMatch(/# mine/);
  expect(islet("plan ids.csv --target diabetes --out study.yaml").status).toBe(2);
});

test("codes that Islet finds are stated in the plan, which then gives the same model", async () => {
  write("coded.csv", csvOf(rows.map((row, at) => ({ ...row, bmi: at % 12 === 0 ? 999 : row.bmi }))));
  islet(`train coded.csv --target diabetes --model logistic --missing age=-1 ${QUICK} --out coded`);
  expect((await readPlan(path("coded/study.yaml"))).missing).toEqual(["age=-1", "bmi=999"]);
  islet("train --plan coded/study.yaml --out coded/again");
  expect(bytesOf("coded/again/model.onnx").equals(bytesOf("coded/model.onnx"))).toBe(true);
});

test("a plan moves with its table, flags override it, and a dropped column stays out", () => {
  mkdirSync(path("a"));
  write("a/t.csv", csvOf(rows));
  islet(
    "plan a/t.csv --target diabetes --drop bmi --model knn --allow-patient-rows --set neighbours=9 --folds 3 --out a/p.yaml",
  );
  renameSync(path("a"), path("b"));
  const { features, models } = JSON.parse(
    islet("evaluate --plan b/p.yaml --model logistic --drop age --json").stdout,
  );
  expect(models[0].name).toBe("logistic");
  expect(features).toContain("glucose");
  expect(features.filter((name) => ["age", "bmi"].includes(name))).toEqual([]);
});

test("a changed table is named, its new column is asked about, and its repeated patients stay together", () => {
  const withIds = rows.map((row, at) => ({ patient_id: 1000 + at, ...row }));
  write("export.csv", csvOf(withIds));
  islet("plan export.csv --target diabetes --model logistic --folds 3 --out export.yaml");
  write("export.csv", csvOf([...withIds, ...withIds].map((row, at) => ({ ...row, pulse: 60 + (at % 37) }))));
  const { questions } = JSON.parse(islet("evaluate --plan export.yaml --json").stdout);
  expect(questions.map(({ columns }) => columns)).toEqual([["pulse"]]);
  const { notices, groupColumn } = JSON.parse(
    islet("evaluate --plan export.yaml --drop pulse --json").stdout,
  );
  expect(notices.join()).toMatch(/export.csv has changed/);
  expect(groupColumn).toBe("patient_id");
});

test.each([
  ["folds: many", /"folds".*whole number/],
  ["fold: 5", /no option "fold"/],
  ["a: [", /not YAML/],
])("a plan with %s is refused by name", (line, message) => {
  write("bad.yaml", `target: diabetes\n${line}\n`);
  const { status, stderr } = islet("train ids.csv --plan bad.yaml");
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).toContain("bad.yaml");
});

const doubtful = rows.map((row, at) => ({
  ...row,
  ward: `0${10 + (at % 80)}`,
  sick: row.diabetes,
  weight: at === 7 ? 7400 : 60 + ((at * 7) % 41) + (at % 10) / 10,
}));

test("three doubts give three questions in one run, and their flags answer them", () => {
  write("doubts.csv", csvOf(doubtful));
  const line = `train doubts.csv --target diabetes --model logistic ${QUICK} --out doubts`;
  const asked = islet(`${line} --json`);
  expect(asked.status).toBe(2);
  expect(
    JSON.parse(asked.stdout)
      .questions.flatMap(({ columns }) => columns)
      .sort(),
  ).toEqual(["sick", "ward", "weight"]);
  const flags = islet(line)
    .stderr.split(/\n\d\. /)
    .slice(1)
    .map((question) => /\n +- .*: (--.*)/.exec(question)[1]);
  expect(flags).toHaveLength(3);
  expect(islet(`${line} ${flags.join(" ")}`).status).toBe(0);
});

// `script` lends the command a terminal.
test.runIf(process.platform === "linux")(
  "at a terminal they are asked, and the plan keeps the answers",
  async () => {
    write("asked.csv", csvOf(doubtful));
    const line = `stty cols 100; ${process.execPath} ${BIN} plan asked.csv --target diabetes --out asked.yaml`;
    const child = spawn("script", ["-qec", line, "/dev/null"], { cwd: folder });
    let [shown, answered] = ["", 0];
    child.stdout.on("data", (text) => {
      shown += text;
      if (!shown.includes(`(${answered + 1} of 3)`)) return;
      answered++;
      child.stdin.write("\r");
    });
    expect(await once(child, "close")).toEqual([0, null]);
    expect(answered).toBe(3);
    expect(await readPlan(path("asked.yaml"))).toMatchObject({ categorical: ["ward"], drop: ["sick"] });
  },
);

test("a plan of rows that do not repeat finds the patients among others that do", () => {
  const visits = [1, 2, 3].flatMap((visit) =>
    rows.map((row, at) => ({ patient_id: 1000 + at, visit, ...row, glucose: row.glucose + visit })),
  );
  write("visits3.csv", csvOf(visits));
  islet(`plan visits3.csv --target diabetes --drop visit --model logistic ${QUICK} --out one.yaml`, {
    args: ["--where", "visit == 1"],
  });
  const { rows: count, patients } = JSON.parse(
    islet("evaluate --plan one.yaml --json", { args: ["--where", ""] }).stdout,
  );
  expect([count, patients]).toEqual([900, 300]);
});

test("another target makes Islet ask about the old outcome, and vouching for a column keeps its codes missing", () => {
  write("two.csv", csvOf(rows.map((row, at) => ({ ...row, stroke: Number(at % 3 === 0) }))));
  islet("plan two.csv --target diabetes --drop stroke --out two.yaml");
  const { questions } = JSON.parse(islet("plan --plan two.yaml --target stroke --out - --json").stdout);
  expect(questions.map(({ columns, answers }) => [columns, answers.at(-1).change])).toEqual([
    [["diabetes"], { known: ["diabetes"] }],
  ]);
});

test("plan refuses and asks what train would", () => {
  expect(islet("plan ids.csv --target diabetes --model cox --out -").stderr).toMatch(/needs follow-up times/);
  const { questions } = JSON.parse(
    islet("plan doubts.csv --target diabetes --model knn --out - --json").stdout,
  );
  expect(questions).toHaveLength(4);
});

test.runIf(process.platform === "linux").each([
  ["several values are ticked", ["\x1b[B \x1b[B \r"], 0, { positive: ["1", "2"] }],
  ["a cut-off is typed", ["\x1b[A \r", "0.5\r"], 0, { positiveAbove: 0.5 }],
  ["Ctrl-D ends the run", ["\x04"], 2, undefined],
])("for an outcome of grades, %s", async (name, keys, status, expected) => {
  write(
    "grades.csv",
    csvOf(rows.map(({ diabetes, ...row }, at) => ({ ...row, grade: diabetes * (1 + (at % 2)) }))),
  );
  const line = `${process.execPath} ${BIN} plan grades.csv --target grade --out ${name.length}.yaml`;
  const child = spawn("script", ["-qec", line, "/dev/null"], { cwd: folder });
  await once(child.stdout, "data");
  for (const typed of keys) {
    await sleep(1000);
    child.stdin.write(typed);
  }
  expect(await once(child, "close")).toEqual([status, null]);
  if (expected) expect(await readPlan(path(`${name.length}.yaml`))).toMatchObject(expected);
});
