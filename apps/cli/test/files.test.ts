import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { beforeAll, expect, test, vi } from "vitest";
import { checkOutputs, writeFiles } from "../src/output.ts";
import { BIN, scratch } from "./run.ts";

vi.mock("node:fs", async (real) => {
  const fs = await real();
  return { ...fs, existsSync: vi.fn(fs.existsSync) };
});

const { islet, folder, path, read, write } = scratch();
const shell = (line) =>
  spawnSync("sh", ["-c", line.replaceAll("islet ", `"${process.execPath}" "${BIN}" `)], {
    cwd: folder,
    encoding: "utf8",
  });
const TRAIN = "train cohort.csv --target diabetes --model logistic";
beforeAll(() => islet("simulate --rows 300 --out cohort.csv"));

test("a reader that stops early does not lose the run", () => {
  shell(`islet ${TRAIN} 2>&1 | head -1`);
  expect(readdirSync(path("islet-out"))).toEqual([
    "evaluation.json",
    "model.onnx",
    "report.html",
    "study.yaml",
  ]);
});

test("--force keeps a file private, and writes through a link", () => {
  write("private.csv", "old");
  chmodSync(path("private.csv"), 0o600);
  symlinkSync("private.csv", path("link.csv"));
  symlinkSync("later.csv", path("dangling.csv"));
  for (const name of ["link.csv", "dangling.csv"]) {
    expect(islet(`simulate --rows 20 --out ${name} --force`).status).toBe(0);
    expect(lstatSync(path(name)).isSymbolicLink()).toBe(true);
  }
  expect([statSync(path("private.csv")).mode & 0o777, read("private.csv")]).toEqual([
    0o600,
    read("later.csv"),
  ]);
});

test.skipIf(!existsSync("/dev/full"))("a full disk gets one line", () => {
  expect(shell("islet simulate > /dev/full")).toMatchObject({
    status: 1,
    stderr: "error: Standard output could not be written: the disk is full.\n",
  });
});

test("a file that cannot be finished leaves the old one", async () => {
  write("old.csv", "old");
  function* filling() {
    yield "new";
    throw Object.assign(new Error(), { code: "ENOSPC", syscall: "write" });
  }
  await expect(writeFiles(new Map([[path("old.csv"), filling()]]))).rejects.toThrow(
    "the disk is full. Nothing was replaced.",
  );
  expect([read("old.csv"), readdirSync(folder).filter((name) => name.endsWith(".part"))]).toEqual([
    "old",
    [],
  ]);
});

test("results that cannot take their place are kept", async () => {
  mkdirSync(path("locked/model.onnx/inside"), { recursive: true });
  const { message } = await writeFiles(new Map([[path("locked/model.onnx"), "new"]])).catch((error) => error);
  expect(read(/kept as .*(locked.*)\.$/.exec(message)[1])).toBe("new");
});

test("a drive that is not there is named", () => {
  vi.mocked(existsSync).mockReturnValue(false);
  expect(() => checkOutputs([path("out.csv")])).toThrow("on a drive that is not there");
  vi.mocked(existsSync).mockReset();
});

test.each([
  ["column,label\nagee,Age\n", 'The labels name "agee"'],
  ["column,label\nage,Age\nbmi,Age\n", 'call two things "Age"'],
  ["column,label\nage,Age\nage,Years\n", "a second name"],
  [Buffer.from("column,label\nage,\xc2ge\n", "latin1"), "not UTF-8"],
])("a labels file with a slip is refused (%#)", (content, message) => {
  write("labels.csv", content);
  expect(islet(`${TRAIN} --labels labels.csv --out other`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
