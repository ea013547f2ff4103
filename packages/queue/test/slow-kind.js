import { setTimeout as sleep } from "node:timers/promises";
import { defineLearner, InputError } from "@islet/core";
import { z } from "zod";

export const slow = defineLearner({
  kind: "slow",
  module: import.meta.url,
  summary: "Waits, and then tells its seed and its process",
  options: z.object({ wait: z.number().default(0), fault: z.enum(["input", "crash"]).optional() }),
  takes: "anything",
  seconds: () => 10,
  async fit({ wait, fault }, data, { seed }) {
    if (fault === "input") throw new InputError("Bad input");
    if (fault === "crash") process.kill(process.pid, "SIGKILL");
    await sleep(wait);
    return { seed, data, pid: process.pid };
  },
  predict: (_, { rows }) => new Float64Array(rows),
  toGraph: (_, { zeros }) => zeros,
});
