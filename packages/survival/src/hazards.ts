// Discrete-time hazards: any binary learner gives the chance of each cause in each period, and those add up to an incidence.

import {
  childContext,
  defineLearner,
  expectedSeconds,
  type FittedLearner,
  fitLearner,
  type GraphTable,
  type LearnerSpec,
  predictRisks,
  riskGraph,
  rowMatrixOf,
  specOption,
  type Table,
} from "@islet/core";
import { withOppositeSigns } from "@islet/core/fitting";
import { eventTimesOf, timesFor } from "@islet/core/outcomes";
import { checkSpec, kindNamed, takesOutcome } from "@islet/core/specs";
import {
  ANY,
  add,
  cast,
  concat,
  constant,
  matmul,
  minimum,
  mul,
  nodesOf,
  type Operand,
  operator,
  reshape,
  rewrite,
  split,
  sub,
  type Tensor,
  transpose,
} from "@islet/core/tensor";
import { bounded, COMPETING, EVENT } from "@islet/numeric";
import { z } from "zod";
import { type Clock, periodEnds, periodsOf, withClock } from "./periods.ts";

interface Cause {
  readonly clock: Clock;
  /** Each period's hazard for everyone, where there were too few events for a learner. */
  readonly baseline: readonly number[];
  readonly fitted?: FittedLearner;
}

interface HazardsState {
  /** The event, and then any competing cause. Each has only the periods up to the last horizon. */
  readonly causes: readonly Cause[];
  /** [times, periods]: how much of each period has passed by each time. */
  readonly passed: Float64Array;
}

const LEAST_COMPETING_EVENTS = 15;

/** Each period's hazards, for all rows. */
async function hazardsOf({ clock, baseline, fitted }: Cause, table: Table): Promise<Float64Array[]> {
  if (!fitted) return baseline.map((hazard) => new Float64Array(table.rows).fill(hazard));
  const tables = clock.map((values) =>
    withClock(table, (part) => new Float32Array(table.rows).fill(values[part])),
  );
  return Promise.all(tables.map((timed) => predictRisks(fitted, timed)));
}

/** Copies of a tensor, one after another along its axis of patients. */
function repeated(parts: readonly Tensor[]): Tensor {
  return operator("Concat", parts, parts[0], { axis: parts[0].shape.indexOf(ANY) });
}

/** The hazards, [periods, N]. The learner's graph is written once, and runs on every patient once for each period. */
function hazardsGraph({ clock, baseline, fitted }: Cause, { columns, zeros }: GraphTable): Tensor {
  const periods = clock.length;
  if (!fitted)
    return add(constant(baseline, [periods, 1], "float64"), reshape(cast(zeros, "float64"), [1, ANY]));
  const timed = [0, 1].map((part) => repeated(clock.map((values) => add(zeros, values[part]))));
  const copies = (x: Tensor): Tensor => repeated(Array(periods).fill(x));
  const long = columns.map(copies);
  const risks = riskGraph(fitted, { columns: [...long, ...timed], zeros: copies(zeros) }, "float64");
  // The numbers that the learner reads are repeated as one matrix, which lets the steps before it share their operators.
  const read = new Set(nodesOf([risks]));
  const used = [...columns.keys()].filter((at) => columns[at].type !== "string" && read.has(long[at].node));
  if (used.length === 0) return reshape(risks, [periods, ANY]);
  const numbers = used.map((at) => columns[at]);
  const matrix = copies(rowMatrixOf(numbers, "float32"));
  const rows = new Map(
    split(matrix, used.length, 0).map((row, at) => [long[used[at]].node, [reshape(row, [ANY, 1])]]),
  );
  return reshape(rewrite([risks], (node) => rows.get(node))[0], [periods, ANY]);
}

export const hazards = defineLearner({
  kind: "hazards",
  module: import.meta.url,
  monotone: true,
  summary: "Risk by a given time from any binary learner, which is fitted to patient-periods for each cause",
  options: z.object({
    learner: specOption("learner").describe("The learner of each period's hazard"),
    periods: z
      .int()
      .min(2)
      .max(50)
      .default(8)
      .describe("The most periods, beside those that end at a horizon"),
  }),
  takes: "anything",
  wraps: true,
  outcomes: ["event"],
  countsRows: true,
  seconds: ({ learner, periods }, { rows, columns }) =>
    expectedSeconds(learner, { rows: Math.min((rows * periods) / 2, 2 * rows + 8000), columns: columns + 2 }),

  async fit({ learner, periods: most }, data, context): Promise<HazardsState> {
    const followUp = eventTimesOf(data);
    const ends = periodEnds(followUp, most);
    const times = timesFor(followUp);
    const needed = ends.indexOf(times[times.length - 1]) + 1;
    const causes: Cause[] = [];
    for (const cause of followUp.causes.includes(COMPETING) ? [EVENT, COMPETING] : [EVENT]) {
      const { baseline, clock, events, dataset } = periodsOf(
        cause === EVENT ? data : withOppositeSigns(data),
        ends,
        cause,
      );
      const inner = childContext(context, "cause", cause);
      const learns = cause === EVENT || events >= LEAST_COMPETING_EVENTS;
      const fitted = learns ? await fitLearner(learner, dataset(inner.seed), inner) : undefined;
      causes.push({
        baseline: learns ? [] : baseline.slice(0, needed),
        clock: clock.slice(0, needed),
        fitted,
      });
    }
    const passed = times.flatMap((time) =>
      ends
        .slice(0, needed)
        .map((end, at) => bounded(1 - (end - time) / (end - (ends[at - 1] ?? followUp.origin ?? 0)), 0, 1)),
    );
    return { causes, passed: new Float64Array(passed) };
  },

  children: ({ causes }) => causes.flatMap(({ fitted }) => fitted ?? []),

  async predict({ causes, passed }, table) {
    const [event, competing] = await Promise.all(causes.map((cause) => hazardsOf(cause, table)));
    const { rows } = table;
    const times = passed.length / event.length;
    const [risks, free] = [new Float64Array(times * rows), new Float64Array(rows).fill(1)];
    for (const [period, hazard] of event.entries()) {
      for (let time = 0; time < times; time++) {
        const share = passed[time * event.length + period];
        for (let row = 0; share > 0 && row < rows; row++)
          risks[time * rows + row] += share * free[row] * hazard[row];
      }
      for (let row = 0; row < rows; row++)
        free[row] *= (1 - hazard[row]) * (1 - (competing ? competing[period][row] : 0));
    }
    return risks.map((risk) => Math.min(risk, 1));
  },

  toGraph({ causes, passed }, table) {
    const periods = causes[0].clock.length;
    const byCause = causes.map((cause) => split(hazardsGraph(cause, table), periods, 0));
    let free: Operand = 1;
    const steps = byCause[0].map((hazard, period) => {
      const step = mul(hazard, free);
      free = byCause.reduce<Operand>((left, all) => mul(sub(1, all[period]), left), free);
      return step;
    });
    return transpose(
      minimum(matmul(constant(passed, [passed.length / periods, periods], "float64"), concat(steps, 0)), 1),
    );
  },
});

/** A spec that takes follow-up. Its pipelines and tuners still see patients, and only the learner inside them sees periods. */
export function forFollowUp(spec: LearnerSpec): LearnerSpec {
  if (kindNamed(spec.kind, "learner").definition.outcomes === "inner")
    return checkSpec({ ...spec, learner: forFollowUp(checkSpec(spec.learner, "learner")) }, "learner");
  return takesOutcome(spec, "event") ? spec : hazards({ learner: spec });
}
