import type { z } from "zod";
import type { Role, Spec } from "../spec-types.ts";
import type {
  CompositeDefinition,
  Kind,
  LearnerDefinition,
  SamplerDefinition,
  TransformDefinition,
} from "./kind.ts";
import { checkSpec, register } from "./spec.ts";

/** Builds a checked spec, with options that an editor can complete. */
export type SpecHelper<R extends Role, Options extends z.ZodObject> = (options?: z.input<Options>) => Spec<R>;

function define<R extends Role, Options extends z.ZodObject>(
  role: R,
  definition: { readonly kind: string; readonly options: Options },
): SpecHelper<R, Options> {
  // A misspelt option is an error, whatever the schema's author chose.
  register({ role, definition: { ...definition, options: definition.options.strict() } } as unknown as Kind);
  return (options) => checkSpec({ ...options, kind: definition.kind }, role);
}

export function defineTransform<Options extends z.ZodObject, State>(
  definition: TransformDefinition<Options, State>,
): SpecHelper<"transform", Options> {
  return define("transform", definition);
}

export function defineSampler<Options extends z.ZodObject>(
  definition: SamplerDefinition<Options>,
): SpecHelper<"sampler", Options> {
  return define("sampler", definition);
}

export function defineLearner<Options extends z.ZodObject, State>(
  definition: LearnerDefinition<Options, State>,
): SpecHelper<"learner", Options> {
  return define("learner", definition);
}

export function defineComposite<Options extends z.ZodObject>(
  definition: CompositeDefinition<Options>,
): SpecHelper<"learner", Options> {
  return define("learner", definition);
}
