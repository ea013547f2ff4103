import { expect, test } from "vitest";
import { followedPatients } from "../../../test/patients.ts";
import { scratch } from "./run.ts";

const { islet, write } = scratch();
const { rows } = followedPatients(500);
const OUTCOME = "--target status --positive ill --competing died --follow-up years";

test("the terminal judges each horizon, and an update takes one", () => {
  write("followed.json", JSON.stringify(rows));
  const { stdout } = islet(`train followed.json ${OUTCOME} --horizon 3,8 --model cox --folds 2 --jobs 1`);
  for (const horizon of [3, 8])
    expect(stdout).toContain(
      `For the outcome by ${horizon} years, before the competing event (status: died)`,
    );
  const updated = islet("update islet-out/model.onnx followed.json --horizon 2 --folds 2 --jobs 1");
  expect(updated.stdout).toMatch(/Risk by 2 years.*No column has clearly shifted/s);
});

test("percentages are asked about, and --read-as answers", () => {
  write("old.json", JSON.stringify(rows.map((row) => ({ ...row, old: row.age / 4 }))));
  const line = `validate old.json ${OUTCOME} --horizon 3 --risk old`;
  expect(islet(line)).toMatchObject({ status: 2, stderr: expect.stringContaining("--read-as") });
  expect(islet(`${line} --read-as old=percent`).stdout).toMatch(/Mean predicted risk +1[45]\.\d%.*O\/E/s);
});
