import { defineLearner, InputError } from "@islet/core";
import { z } from "zod";

export const processId = defineLearner({
  kind: "process-id",
  module: import.meta.url,
  summary: "Tells which process fitted it",
  options: z.object({ fault: z.enum(["input", "crash"]).optional() }),
  seconds: () => 10,
  fit({ fault }) {
    if (fault === "input") throw new InputError("Bad input");
    if (fault === "crash") process.kill(process.pid, "SIGKILL");
    return process.pid;
  },
  predict: (_, { rows }) => new Float64Array(rows),
  toGraph: (_, { zeros }) => zeros,
});
