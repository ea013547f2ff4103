// What arrives from another machine is data: specs of kinds that this worker has loaded, and tables of the right shape.

import { cellsOf, InputError, specOption } from "@islet/core";
import { type FitTask, type Job, modulesOf } from "@islet/core/executor";
import { BACKENDS } from "@islet/core/fitting";
import { cellsOfOutcome, OUTCOME_KINDS } from "@islet/core/outcomes";
import { z } from "zod";

const floats = z.instanceof(Float32Array);
const integers = z.instanceof(Int32Array);
const named = { name: z.string(), source: z.string() };
const column = z.discriminatedUnion("type", [
  z.object({
    ...named,
    type: z.literal("number"),
    values: floats,
    discrete: z.boolean().optional(),
    series: z
      .object({
        variable: z.string(),
        steps: z.int(),
        histories: z.object({ starts: z.instanceof(Int32Array), times: floats, values: floats }),
      })
      .optional(),
  }),
  z.object({
    ...named,
    type: z.literal("category"),
    levels: z.array(z.string()),
    codes: z.instanceof(Int32Array),
  }),
]);

const dataset = z
  .object({
    table: z.object({ rows: z.int(), columns: z.array(column) }),
    labels: z.instanceof(Uint8Array),
    weights: z.instanceof(Float64Array),
    groups: z.instanceof(Int32Array),
    patients: integers.optional(),
    counts: z.instanceof(Float64Array).optional(),
    sampling: z
      .object({ clusters: integers.optional(), strata: integers, absent: integers, groups: integers })
      .optional(),
    outcome: z.union(Object.values(OUTCOME_KINDS).map(({ schema }) => schema)),
    oversamplers: z.array(specOption("sampler")),
  })
  .refine(({ table, labels, weights, groups, patients = groups, counts = groups, sampling, outcome }) =>
    [
      labels,
      weights,
      groups,
      patients,
      counts,
      ...(sampling ? [sampling.clusters ?? groups, sampling.strata, sampling.groups] : []),
      ...cellsOfOutcome(outcome).map(([, cells]) => cells),
      ...table.columns.map(cellsOf),
    ].every(({ length }) => length === table.rows),
  );

const rows = z.instanceof(Int32Array).optional();
const task = z.strictObject({
  spec: specOption("learner"),
  data: dataset,
  seed: z.number(),
  train: rows,
  test: rows,
  keep: z.boolean().optional(),
});
const job = z.strictObject({ tasks: z.array(task).min(1), backend: z.enum(BACKENDS).optional() });

/** The modules are this worker's own: a job cannot name code to load. */
export function checkJob(given: unknown): Job {
  const { error } = job.safeParse(given);
  if (error) throw new InputError(`it is malformed at ${error.issues[0].path.join(".") || "its root"}.`);
  // As it came, and not as parsed, so that tasks still share their tables.
  const { tasks, backend } = given as { tasks: FitTask[]; backend: Job["backend"] };
  const modules = modulesOf(tasks);
  if (!modules) throw new InputError("one of its kinds is defined without `module`.");
  return { modules, tasks, backend };
}
