import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { scratch } from "./run.ts";

const { islet, start, path, read } = scratch();
islet("simulate --rows 3000 --out cohort.csv");
const PATIENCE = { timeout: 30_000, interval: 20 };

/** A process's state, parent and user time; nothing once it is gone. */
function statusOf(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
    return { alive: fields[0] !== "Z", parent: Number(fields[1]), ticks: Number(fields[11]) };
  } catch {
    return undefined;
  }
}

/** Starts a run that would take hours, and waits until both its children have worked for `ticks`. */
async function busyRun(ticks) {
  const run = start(
    "train cohort.csv --target diabetes --model lstm --set epochs=1000000 --set earlyStopping=false --jobs 2 --out busy",
  );
  const children = await vi.waitFor(() => {
    const own = readdirSync("/proc").filter(
      (pid) => statusOf(pid)?.parent === run.child.pid && statusOf(pid)?.ticks >= ticks,
    );
    expect(own).toHaveLength(2);
    return own.map(Number);
  }, PATIENCE);
  const expectNothingLeft = async () => {
    await vi.waitFor(() => expect(children.filter((pid) => statusOf(pid)?.alive)).toEqual([]), PATIENCE);
    expect(existsSync(path("busy"))).toBe(false);
  };
  return { run, children, expectNothingLeft };
}

describe.skipIf(process.platform !== "linux")("stopping", () => {
  test.each(["SIGINT", "SIGKILL"])("%s to the command alone leaves no child and no file", async (signal) => {
    const { run, expectNothingLeft } = await busyRun(80);
    run.child.kill(signal);
    expect(await run.closed).toEqual([null, signal]);
    await expectNothingLeft();
  });

  test.each([
    ["while it loads", 0],
    ["while it fits", 80],
  ])("a child that dies %s gives an error, not a hang", async (_when, ticks) => {
    const { run, children, expectNothingLeft } = await busyRun(ticks);
    process.kill(children[0], "SIGKILL");
    expect(await run.closed).toEqual([1, null]);
    expect(run.stderr).toContain("error: A child process failed");
    await expectNothingLeft();
  });

  test("Ctrl-C while predict writes leaves no partial file", async () => {
    islet("train cohort.csv --target diabetes --model logistic --no-evaluate");
    const run = start("predict islet-out/model.onnx - --out partial/risks.csv");
    run.child.stdin.on("error", () => {}).write(read("cohort.csv"));
    await vi.waitFor(() => expect(readdirSync(path("partial"))).toHaveLength(1), PATIENCE);
    run.child.kill("SIGINT");
    await run.closed;
    expect(readdirSync(path("partial"))).toEqual([]);
  });
});
