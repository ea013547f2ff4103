import { levelsOf } from "@islet/core/outcomes";
import { binary } from "../binary/methods.ts";
import type { OutcomeMethods } from "../methods.ts";
import { levelModels } from "./models.ts";
import { levelResults } from "./results.ts";

export const grades: OutcomeMethods = {
  ...binary,
  ...levelModels,
  ...levelResults,
  regression: "logistic",
  observed: (data) => (row) => ({ outcome: levelsOf(data).level[row] }),
  saved(_evaluation, { data }) {
    const { names, ordered, cut } = levelsOf(data);
    return { levels: { names, ordered, cut } };
  },
  hasClasses: false,
};

export const classes: OutcomeMethods = { ...grades, regression: "logistic" };
