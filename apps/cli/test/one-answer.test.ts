// The command, the library and the service give one answer for each patient. The pages are in one-answer.browser.test.ts.
import { loadModel, train } from "@islet/recipes";
import { serve } from "@islet/serve";
import { afterAll, describe, expect, test } from "vitest";
import { csvOf } from "../../../test/files.ts";
import { awkwardPatients, cohort, LAYOUT } from "./awkward.ts";
import { scratch } from "./run.ts";

const { islet, write } = scratch();
const patients = awkwardPatients(60);
const idOf = (patient) => patients.indexOf(patient) + 1;
const tableOf = (some) => some.map((patient) => ({ ...patient, id: idOf(patient), visits: undefined }));
const visitsOf = (some) =>
  some.flatMap((patient) => patient.visits.map((visit) => ({ id: idOf(patient), ...visit })));

describe.each([
  ["a table", undefined],
  ["histories", LAYOUT],
])("a model of %s", async (name, layout) => {
  const { onnx } = await train(cohort, {
    target: "y",
    model: "logistic",
    evaluate: false,
    jobs: 1,
    ...layout,
  });
  const model = await loadModel(onnx);
  const service = await serve(onnx, { port: 0 });
  afterAll(service.close);
  const post = (rows, more) =>
    fetch(`${service.url}/predict`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ rows, ...more }),
    }).then((response) => response.json());
  const predict = (some, more) => model.predict(tableOf(some), { visits: layout && visitsOf(some), ...more });
  const scores = await model.scoreAll(patients);
  const scored = patients.filter((_, row) => !scores[row].error);

  test("refuses just those with a new code, and scores the others as if they were alone", async () => {
    const hasCode = ({ age, sbp, visits }) =>
      age === 999 ||
      sbp === -99 ||
      (layout !== undefined && visits.some(({ day, value }) => value === 999 && day !== null && day <= 0));
    expect(scores.map(({ error }) => error !== undefined)).toEqual(patients.map(hasCode));
    expect(scored.length).toBeGreaterThan(30);
    for (const [row, patient] of patients.entries()) {
      const { error, risk, notices = [], unfamiliar = [] } = scores[row];
      const alone = await predict([patient]).catch((own) => own);
      expect([alone.column, alone.risks?.[0]]).toEqual([error?.column, risk]);
      for (const note of [...notices, ...unfamiliar]) expect(alone.notices.join()).toContain(note);
    }
  });

  test("the service gives the library's risks and notes, and a bad row fails alone", async () => {
    const answer = await post(patients);
    expect(answer.risks).toEqual(scores.map(({ risk }) => risk ?? null));
    expect(answer.errors).toEqual(
      scores.flatMap(({ error }, row) =>
        error ? { row, message: error.message, column: error.column } : [],
      ),
    );
    for (const key of ["gaps", "unfamiliar", ...(layout ? ["notices"] : [])])
      expect(answer[key]).toEqual(scores.map((own) => own[key] ?? []));
  });

  test("the command gives them too, and takes the same answers about codes", async () => {
    const line = `predict ${name.length}.onnx patients.csv --json${layout ? " --visits visits.csv" : ""}`;
    write(`${name.length}.onnx`, onnx);
    function run(some, flags = "") {
      write("patients.csv", csvOf(tableOf(some)));
      write("visits.csv", csvOf(visitsOf(some)));
      return islet(line + flags);
    }
    const close = (risks) => risks.map((risk) => expect.closeTo(risk, 6));
    const { risks, notices } = JSON.parse(run(scored).stdout);
    expect(risks).toEqual(close(scores.flatMap(({ risk }) => risk ?? [])));
    const withoutRows = (sentences) => sentences.map((own) => own.replace(/ \(rows? .*\)/, ""));
    expect(withoutRows(notices)).toEqual(withoutRows((await predict(scored)).notices));
    expect(run(patients)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("mean a missing value"),
    });
    const numeric = ["age", "sbp", "pulse"];
    expect(JSON.parse(run(patients, ` --numeric ${numeric}`).stdout).risks).toEqual(
      close((await post(patients, { numeric })).risks),
    );
  });

  test.runIf(layout)("no history and an unknown test are each named, and change no risk", async () => {
    const patient = { age: 60, sbp: 130, bmi: 27, ward: "North" };
    const { risks, notices, gaps } = await post(
      [[], [{ day: -1, test: "troponin", value: 14 }]].map((visits) => ({ ...patient, visits })),
    );
    expect([notices[0][0], notices[1][0], gaps[0]]).toEqual([
      expect.stringContaining("had no visit"),
      expect.stringContaining('does not know "troponin"'),
      ["pulse", "urea"],
    ]);
    write("one.onnx", onnx);
    write("one.csv", csvOf([{ id: 7, ...patient }]));
    for (const visits of ["id,day,test,value\n", "id,day,test,value\n8,-1,pulse,70\n"]) {
      write("none.csv", visits);
      const own = JSON.parse(islet("predict one.onnx one.csv --visits none.csv --json").stdout);
      expect([own.risks[0], own.risks[0]]).toEqual(risks.map((risk) => expect.closeTo(risk, 6)));
      expect(own.notices).toContain(notices[0][0]);
    }
  });
});

test.each(["--visits a.csv --visits b.csv", "--where a>1 --where b>1"])(
  "%s is refused, since the second would replace the first",
  (flags) => {
    expect(islet(`train t.csv --target y ${flags}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("only once"),
    });
  },
);
