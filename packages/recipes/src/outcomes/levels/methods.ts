import { InputError } from "@islet/core";
import { levelsOf } from "@islet/core/outcomes";
import { kindsIn } from "@islet/core/specs";
import { ORDINAL_NEEDS_GRADES } from "@islet/levels";
import { binary } from "../binary/methods.ts";
import type { OutcomeMethods } from "../methods.ts";
import { levelEquations } from "./equation.ts";
import { levelModels } from "./models.ts";
import { levelResults } from "./results.ts";
import { multinomialSampleSize } from "./sample-size.ts";
import { levelWorkflows } from "./workflows.ts";

export const grades: OutcomeMethods = {
  ...binary,
  ...levelModels,
  ...levelResults,
  ...levelEquations,
  ...levelWorkflows,
  regression: "ordinal",
  observed: (data) => (row) => ({ outcome: levelsOf(data).level[row] }),
  saved(_evaluation, { data }) {
    const { names, ordered, cut } = levelsOf(data);
    return { levels: { names, ordered, cut } };
  },
};

export const classes: OutcomeMethods = {
  ...grades,
  regression: "multinomial",
  sampleSize: multinomialSampleSize,
  refusesSigns:
    "`increasing` and `decreasing` need an order, which `classes` lack. Leave them out, or list the levels from the lowest with `ordered`.",
  reduce(spec) {
    if ([...kindsIn(spec)].some(({ definition }) => definition.kind === "ordinal"))
      throw new InputError(ORDINAL_NEEDS_GRADES);
    return grades.reduce(spec);
  },
};
