import { checkOptions } from "@islet/core";
import type { DataSource } from "@islet/data-prep";
import { type CrossValidation, crossValidate, planFolds } from "@islet/evaluation";
import { z } from "zod";
import { buildSpecs, nameOf } from "./build-specs.ts";
import { DEFAULT_MODEL } from "./models.ts";
import { withRun } from "./run.ts";
import {
  describeMethod,
  type Evaluation,
  modelChoice,
  type OutOfFoldRisk,
  openStudy,
  outOfFoldRisks,
  studyOptions,
} from "./study.ts";

const evaluateOptions = studyOptions.extend({ models: z.array(modelChoice).min(1).default([DEFAULT_MODEL]) });
export type EvaluateOptions = z.input<typeof evaluateOptions>;

export interface Evaluated {
  readonly evaluation: Evaluation;
  outOfFold(): Iterable<OutOfFoldRisk>;
}

/** Two specs of one kind are told apart by a number. */
function distinctNames(names: readonly string[]): string[] {
  return names.map((name, at) => {
    const earlier = names.slice(0, at).filter((other) => other === name).length;
    return earlier === 0 ? name : `${name} (${earlier + 1})`;
  });
}

/** Compares models on the same folds. */
export async function evaluate(source: DataSource, given: EvaluateOptions): Promise<Evaluated> {
  const options = checkOptions(evaluateOptions, given, "evaluate");
  const specs = buildSpecs(options.models, options.set, options);
  const names = distinctNames(options.models.map(nameOf));
  const { cohort, summary } = await openStudy(source, options);

  return withRun(options, async (run) => {
    const plan = planFolds(cohort.data, options, run.context("folds"));
    const results: CrossValidation[] = [];
    for (const [at, spec] of specs.entries()) {
      const label = specs.length > 1 ? `${names[at]}, model ${at + 1} of ${specs.length}` : names[at];
      results.push(
        await crossValidate(spec, cohort.data, { plan, threshold: options.threshold }, run.context(label)),
      );
    }
    const models = results.map(({ metrics, seconds }, at) => ({
      name: names[at],
      seconds,
      metrics,
      spec: specs[at],
    }));
    return {
      evaluation: {
        ...summary,
        ...describeMethod(cohort, options, plan),
        models,
        notices: await run.notices(),
      },
      *outOfFold() {
        for (const [at, result] of results.entries()) yield* outOfFoldRisks(names[at], result, cohort);
      },
    };
  });
}
