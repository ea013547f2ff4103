import { sumOf } from "@islet/numeric";
import { z } from "zod";
import type { Dataset } from "../dataset.ts";
import { runSampler } from "../resampling/inner-sets.ts";
import type { LearnerSpec, SamplerSpec, StepSpec, TransformSpec } from "../spec-types.ts";
import { childContext, type FitContext } from "../specs/context.ts";
import { defineLearner } from "../specs/define.ts";
import type { FittedLearner, FittedTransform, LearnerDefinition } from "../specs/kind.ts";
import { kindNamed, resolveSpec, specOption } from "../specs/spec.ts";
import type { Form } from "../specs/terms.ts";
import { expectedSeconds, fitLearner, fitTransform } from "./fit.ts";
import { applyTransform, formAfter, formOf, predictRisks, riskGraph, transformGraph } from "./fitted.ts";

export interface PipelineState {
  readonly transforms: readonly FittedTransform[];
  readonly learner: FittedLearner;
}

/** Fits and applies each step in turn. A sampler that adds rows is left waiting in the result, as is any sampler after it. */
export async function runSteps(
  steps: readonly StepSpec[],
  rows: Dataset,
  context: FitContext,
): Promise<{ transforms: FittedTransform[]; data: Dataset }> {
  const transforms: FittedTransform[] = [];
  let data = rows;
  for (const [position, step] of steps.entries()) {
    const stepContext = childContext(context, "step", position);
    const { role, definition } = kindNamed(step.kind, "transform", "sampler");
    if (role === "transform") {
      const fitted = await fitTransform(step as TransformSpec, data, stepContext);
      transforms.push(fitted);
      data = { ...data, table: applyTransform(fitted, data.table) };
    } else if (definition.addsRows || data.oversamplers.length > rows.oversamplers.length) {
      data = { ...data, oversamplers: [...data.oversamplers, step as SamplerSpec] };
    } else {
      data = runSampler(step as SamplerSpec, data, stepContext);
    }
  }
  return { transforms, data };
}

export function formAfterAll(transforms: readonly FittedTransform[], inputs: Form): Form | undefined {
  return transforms.reduce<Form | undefined>((before, step) => before && formAfter(step, before), inputs);
}

/** How any fit is used that is some transforms and then a learner. */
export const pipelineParts: Pick<
  LearnerDefinition<z.ZodObject, PipelineState>,
  "predict" | "children" | "form" | "toGraph"
> = {
  predict({ transforms, learner }, table) {
    const transformed = transforms.reduce((mapped, fitted) => applyTransform(fitted, mapped), table);
    return predictRisks(learner, transformed);
  },

  children: ({ transforms, learner }) => [...transforms, learner],

  form({ transforms, learner }, inputs) {
    const form = formAfterAll(transforms, inputs);
    return form && formOf(learner, form);
  },

  toGraph({ transforms, learner }, table) {
    const columns = transforms.reduce((mapped, fitted) => transformGraph(fitted, mapped), table.columns);
    return riskGraph(learner, { ...table, columns }, "float64");
  },
};

const pipelineSpec = defineLearner({
  kind: "pipeline",
  module: import.meta.url,
  monotone: true,
  summary: "Transforms and samplers, in order, and then a learner",
  options: z.object({
    steps: z.array(specOption("transform", "sampler")).describe("Transforms and samplers"),
    learner: specOption("learner").describe("The learner that gets the result"),
  }),
  takes: "anything",
  wraps: true,
  prepares: true,
  outcomes: "inner",
  seconds: ({ steps, learner }, size) =>
    sumOf([...steps, learner].map((spec) => expectedSeconds(spec, size))),

  async fit({ steps, learner }, rows, context): Promise<PipelineState> {
    const { transforms, data } = await runSteps(steps, rows, context);
    return { transforms, learner: await fitLearner(learner, data, childContext(context, "learner")) };
  },

  ...pipelineParts,
});

export function pipeline(steps: readonly StepSpec[], learner: LearnerSpec): LearnerSpec {
  return pipelineSpec({ steps: [...steps], learner });
}

/** A spec as one list of steps and the learner after them, through any composites and pipelines. */
export function unfolded(spec: LearnerSpec): { steps: StepSpec[]; learner: LearnerSpec } {
  const { definition, options } = resolveSpec(spec, "learner");
  if ("expand" in definition) return unfolded(definition.expand(options));
  if (!definition.wraps || !Array.isArray(options.steps)) return { steps: [], learner: spec };
  const { steps, learner } = unfolded(options.learner as LearnerSpec);
  return { steps: [...options.steps, ...steps], learner };
}
