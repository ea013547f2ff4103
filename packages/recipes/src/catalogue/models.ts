import "@islet/ensembles";
import "@islet/learners";
import "@islet/levels";
import "@islet/neural";
import "@islet/oracles";
import "@islet/points";
import "@islet/recurrent-ensembles";
import "@islet/survival";
import "@islet/transformers";
import "./auto.ts";
import "./neural-cascade.ts";
import "./updated.ts";
import { InputError } from "@islet/core";
import { quote } from "@islet/core/errors";
import { kindNamed } from "@islet/core/specs";
import type { Space } from "@islet/tuning";
import { z } from "zod";
import { type Preparation, preparationOptions } from "./preparation.ts";

const FOR_TREES = { scale: "none" } as const;

/** Each named model is the learner of that kind, with these changes to the usual preparation. */
const NAMED_MODELS = new Map<string, Partial<Preparation>>([
  // Its members scale for themselves, some after taking logarithms.
  ["auto", { scale: "none" }],
  ["logistic", {}],
  ["spline-logistic", {}],
  ["additive", { scale: "none" }],
  ["cox", {}],
  ["fine-gray", {}],
  ["ordinal", {}],
  ["multinomial", {}],
  ["points", {}],
  ["sgd", {}],
  ["naive-bayes", {}],
  ["knn", {}],
  ["svm", {}],
  ["pnn", {}],
  ["elm", {}],
  ["tree", FOR_TREES],
  ["random-forest", FOR_TREES],
  ["extra-trees", FOR_TREES],
  ["gradient-boosting", { ...FOR_TREES, impute: "none" }],
  // A weighted vote ranks patients, but is not a risk.
  ["adaboost", { ...FOR_TREES, calibrate: "platt" }],
  ["mlp", {}],
  ["bagging", {}],
  ["boosting", { calibrate: "platt" }],
  ["voting", {}],
  ["stacking", {}],
  ["cascading", {}],
  ["lstm", {}],
  ["bilstm", {}],
  ["gru", {}],
  ["rf-lstm", {}],
  ["rf-bilstm", {}],
  ["rf-gru", {}],
  ["nn-ensemble", {}],
  ["nn-cascade", {}],
  ["tabm", {}],
  ["ft-transformer", {}],
  ["isa-ft", { scale: "none" }],
  ["grnn-oracle", { scale: "min-max" }],
  ["r-grnn-oracle", { scale: "min-max" }],
]);

export const MODEL_NAMES: readonly string[] = [...NAMED_MODELS.keys()];

export function preparationFor(kind: string): Partial<Preparation> {
  return NAMED_MODELS.get(kind) ?? {};
}

/** A model's name as typed, in any letter case. */
export function modelNamed(name: string): string {
  const known = name.trim().toLowerCase();
  if (NAMED_MODELS.has(known)) return known;
  throw new InputError(`There is no model ${quote(name)}. Choose from: ${MODEL_NAMES.join(", ")}.`);
}

export interface OptionDescription {
  readonly name: string;
  readonly default: unknown;
  readonly choices?: readonly unknown[];
  readonly description: string;
}

export interface ModelDescription {
  readonly name: string;
  readonly summary: string;
  readonly options: readonly OptionDescription[];
  readonly preparation: readonly OptionDescription[];
  /** What `tune` searches. */
  readonly space: Space;
}

/** `changes` stand in place of the schema's own defaults. */
export function describeOptions(
  schema: z.ZodObject,
  changes: Readonly<Record<string, unknown>> = {},
): OptionDescription[] {
  return Object.entries<z.ZodType>(schema.shape).map(([name, option]) => {
    const hasDefault = option instanceof z.ZodDefault || option instanceof z.ZodPrefault;
    const inner = option instanceof z.ZodDefault ? option.unwrap() : option;
    const choices = inner instanceof z.ZodEnum ? inner.options : undefined;
    return {
      name,
      default: hasDefault ? option.parse(changes[name]) : null,
      choices,
      description: option.description ?? "",
    };
  });
}

export function describeModel(given: string): ModelDescription {
  const name = modelNamed(given);
  const { summary, options, prepares, space = {} } = kindNamed(name, "learner").definition;
  return {
    name,
    summary,
    space: space as Space,
    options: describeOptions(options),
    preparation: prepares ? [] : describeOptions(preparationOptions, preparationFor(name)),
  };
}
