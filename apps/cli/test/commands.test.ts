import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scratch } from "./run.ts";

const { islet, path, read, write } = scratch();
islet("simulate --rows 300 --out cohort.csv");
const TRAIN = "train cohort.csv --target diabetes --model logistic";
const trained = islet(TRAIN);
const predicted = islet("predict islet-out/model.onnx cohort.csv");
const risksIn = (csv) => csv.trim().split("\n").slice(1).map(Number);

test("train prints what it decided and a table of scores, and writes its files", () => {
  expect(trained.status).toBe(0);
  expect(trained.stdout).toMatch(/Rows +300/);
  expect(trained.stdout).toMatch(/AUC +0\.\d{3} \(0\.\d{3} to 0\.\d{3}\)/);
  expect(trained.stdout).toMatch(/Sensitivity at 0\.2\d\d/);
  expect(trained.stderr).toMatch(/left/);
  expect(readdirSync(path("islet-out"))).toEqual(expect.arrayContaining(["evaluation.json", "model.onnx"]));
});

test("evaluate compares models on the folds that train uses, as one JSON document", () => {
  const { stdout } = islet(
    "evaluate cohort.csv --target diabetes --model logistic,gru --set epochs=3 --json --out-of-fold oof.csv",
  );
  const { rows, positives, features, models } = JSON.parse(stdout);
  expect([rows, positives, features.length]).toEqual([300, read("cohort.csv").match(/,1\n/g).length, 8]);
  expect(models.map(({ name }) => name)).toEqual(["logistic", "gru"]);
  expect(models[0].metrics).toEqual(JSON.parse(read("islet-out/evaluation.json")).models[0].metrics);
  expect(read("oof.csv").trim().split("\n")).toHaveLength(601);
});

test("the spec in evaluation.json repeats the run", () => {
  write("spec.json", JSON.stringify(JSON.parse(read("islet-out/evaluation.json")).models[0].spec));
  islet("train - --target diabetes --model spec.json --out again", { input: read("cohort.csv") });
  expect(read("again/model.onnx")).toBe(read("islet-out/model.onnx"));
});

test("predict gives one risk for each row, to standard output, a file or JSON", () => {
  expect(predicted.stdout.startsWith("risk\n")).toBe(true);
  expect(risksIn(predicted.stdout)).toHaveLength(300);
  islet("predict islet-out/model.onnx - --out risks.csv", { input: read("cohort.csv") });
  expect(read("risks.csv")).toBe(predicted.stdout);
  expect(JSON.parse(islet("predict islet-out/model.onnx cohort.csv --json").stdout).risks).toEqual(
    risksIn(predicted.stdout),
  );
});

test("kept cells stay text in a spreadsheet, and a kept risk column gives way", () => {
  const [header, first] = read("cohort.csv").split("\n");
  write("odd.csv", `${header},=1+1,risk,code,change\n${first},@SUM(A1),"a,b",007,-1.5\n`);
  const { stdout } = islet("predict islet-out/model.onnx odd.csv --keep =1+1,risk,code,change");
  expect(stdout).toBe(
    `"'=1+1",risk_input,code,change,risk\n"'@SUM(A1)","a,b",007,-1.5,${risksIn(predicted.stdout)[0]}\n`,
  );
});

test.each([
  [TRAIN, /model.onnx already exists. Add --force/],
  ["train absent.csv --target y --out x", /absent.csv: There is no such file/],
  ["train cohort.csv --out x", /--target/],
  [
    "train cohort.csv --target diabetis --out x",
    /cohort.csv: There is no column "diabetis". The columns are "glucose"/,
  ],
  ["train cohort.csv --target diabetes --model lsmt --out x", /no model "lsmt". Choose from: .*lstm/],
  ["train cohort.csv --target diabetes --model gru --set epochs=many --out x", /gru, option "epochs"/],
  [`${TRAIN} --folds 1 --out x`, /whole number, 2 or more/],
  [`${TRAIN} --out cohort.csv/x`, /cohort.csv is a file/],
  ["predict cohort.csv cohort.csv --out x", /cohort.csv is not (a whole ONNX file|an Islet model)/],
  ["predict islet-out/model.onnx cohort.csv --out cohort.csv --force", /also another file of this command/],
  ["trian", /Did you mean train/],
])("islet %s is refused with status 2 and no trace", (line, message) => {
  const { status, stderr } = islet(line);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(existsSync(path("x"))).toBe(false);
});

test("a fault late in the table leaves an earlier output as it was", () => {
  const [header, ...rows] = read("cohort.csv").trim().split("\n");
  write("late.csv", [header, ...Array(40).fill(rows).flat(), "high,1,1,1,1,1,1,1,1"].join("\n"));
  mkdirSync(path("late"));
  write("late/risks.csv", "earlier");
  expect(islet("predict islet-out/model.onnx late.csv --out late/risks.csv --force").stderr).toContain(
    '"high" in row 12002',
  );
  expect([readdirSync(path("late")), read("late/risks.csv")]).toEqual([["risks.csv"], "earlier"]);
});

test("select shows each feature's verdict, and how stable the choice is", () => {
  const line = "select cohort.csv --target diabetes --method adaptdiab --set k=2";
  expect(islet(line).stdout).toMatch(/glucose +selected +[\d.]+ +100.0%.*Jaccard stability is/s);
  expect(JSON.parse(islet(`${line} --json`).stdout)).toMatchObject({
    selected: ["glucose", expect.any(String)],
    stability: expect.any(Number),
  });
});

test.each(["shap", "sobol", "permutation"])("explain --method %s puts glucose first", (method) => {
  const line = `explain islet-out/model.onnx cohort.csv --method ${method}`;
  const values = JSON.parse(islet(`${line} --json`).stdout).importance.map(({ value }) => value);
  expect(values).toEqual(values.toSorted((a, b) => b - a));
  expect(islet(line).stdout).toMatch(
    method === "shap" ? /\nglucose +0\.\d+ \(/ : /^Feature.*\nglucose +0\.\d+ \(0\.\d+ to /,
  );
});

test("explain writes every patient's values", () => {
  islet("explain islet-out/model.onnx cohort.csv --out shap.csv --background 10");
  const [header, ...rows] = read("shap.csv")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  expect(header.slice(0, 4)).toEqual(["row", "risk", "base", "glucose"]);
  const totals = rows.map((cells) => cells.slice(2).reduce((total, cell) => total + Number(cell), 0));
  expect(totals).toEqual(risksIn(predicted.stdout).map((risk) => expect.closeTo(risk, 6)));
});

test("validate sets new patients beside the development figures, and audit labels each wrong protocol", () => {
  islet("simulate --rows 400 --seed 5 --out others.csv");
  expect(islet("validate islet-out/model.onnx others.csv").stdout).toMatch(
    /These patients +In development\nAUC +0\.\d+ .* 0\.\d+ .*No column has clearly shifted/s,
  );
  expect(JSON.parse(islet("validate islet-out/model.onnx others.csv --json").stdout)).toMatchObject({
    rows: 400,
    models: [{ metrics: { auc: {} } }],
  });
  expect(islet("audit cohort.csv --target diabetes --model tree").stdout).toMatch(
    /no sign of leakage.*leak-free +0\.\d+.*wrong: outcome among the features +1\.000/s,
  );
});

test("train asks about a column that gives the outcome away, and leads with a warning when it is kept", () => {
  const [header, ...rows] = read("cohort.csv").trim().split("\n");
  write(
    "leaky.csv",
    [`${header},onset`, ...rows.map((row, at) => `${row},${row.endsWith("1") ? 30 + (at % 37) : ""}`)].join(
      "\n",
    ),
  );
  const command = "train leaky.csv --target diabetes --model logistic --out leaky";
  expect(islet(command)).toMatchObject({ status: 2, stderr: expect.stringMatching(/--drop onset/) });
  expect(islet(`${command} --known onset`).stdout).toMatch(/^Warning: "onset" is missing for 0%/);
});

test("models and help describe what there is", () => {
  expect(islet("models").stdout).toMatch(/rf-bilstm +BiLSTMs/);
  expect(islet("models rf-lstm").stdout).toMatch(/eta +0.6 .*impute +median/s);
  expect(islet("train --help")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/--zero-is-missing.*Examples:/s),
  });
});

test("onnxruntime-web trains and predicts when the native build is absent, and says so", () => {
  const env = { ISLET_RUNTIME: "web" };
  const line =
    "train cohort.csv --target diabetes --model gru --no-evaluate --set epochs=3 --set sequence=features --set impute=mice";
  const settings = "--backend onnx --set scale=quantile --set outliers=clip --set calibrate=platt";
  expect(islet(`${line} ${settings} --out web`, { env }).stdout).toContain("Running on onnxruntime-web");
  expect(islet(`${line} ${settings} --out native`).stdout).not.toContain("onnxruntime-web");
  const native = risksIn(islet("predict native/model.onnx cohort.csv").stdout);
  expect(risksIn(islet("predict web/model.onnx cohort.csv", { env }).stdout)).toEqual(
    native.map((risk) => expect.closeTo(risk, 3)),
  );
});

test("ONNX Runtime leaves no telemetry id in the home folder", () => {
  mkdirSync(path("home"));
  const env = {
    HOME: path("home"),
    XDG_CACHE_HOME: undefined,
    ORT_DISABLE_TELEMETRY: undefined,
    CI: undefined,
  };
  expect(
    islet("evaluate cohort.csv --target diabetes --model rf-gru --folds 3 --jobs 2", { env }).status,
  ).toBe(0);
  expect(readdirSync(path("home"))).toEqual([]);
});

function expectPlainRuntimeToAgree(data, options) {
  expect(islet(`train ${options} --no-evaluate --out plain --force`, { args: [data] }).status).toBe(0);
  const script = fileURLToPath(new URL("plain-onnxruntime.js", import.meta.url));
  const plain = JSON.parse(
    execFileSync(process.execPath, [script, path("plain/model.onnx"), data], { encoding: "utf8" }),
  );
  const own = risksIn(islet("predict plain/model.onnx", { args: [data] }).stdout);
  expect(plain).toEqual(own.map((risk) => expect.closeTo(risk, 5)));
}

test("plain onnxruntime, given raw zeros, treats them as missing values as predict does", () => {
  expectPlainRuntimeToAgree(
    path("cohort.csv"),
    "--target diabetes --model logistic --zero-is-missing insulin --set impute=mice",
  );
});

test.skipIf(!process.env.ISLET_DATA).each([
  ["debrecen.csv", "--target Class --model rf-bilstm"],
  ["early-stage.csv", "--target class --model rf-lstm --set sequence=features --set epochs=3"],
])("plain onnxruntime gives the same risks from the raw cells of %s", (name, options) => {
  expectPlainRuntimeToAgree(join(process.env.ISLET_DATA, name), options);
});
