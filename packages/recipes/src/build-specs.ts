import {
  checkOptions,
  checkSpec,
  InputError,
  kindNamed,
  type LearnerSpec,
  quote,
  type Spec,
} from "@islet/core";
import { modelNamed, preparationFor } from "./models.ts";
import { preparationOptions, prepared } from "./preparation.ts";

/** A model's name, or a spec. A spec with no pipeline round it gets the usual preparation. */
export type ModelChoice = string | LearnerSpec;

/** Options by name, such as `epochs`, or by kind and name, such as `smote.neighbours`. */
export type Settings = Readonly<Record<string, unknown>>;

function optionsOf({ kind }: Spec): string[] {
  return Object.keys(kindNamed(kind, "transform", "sampler", "learner").definition.options.shape);
}

/** Sets an option on the outermost specs that have it. Returns the same object if none has. */
function withSetting(item: unknown, key: string, value: unknown): unknown {
  if (typeof item !== "object" || item === null) return item;
  if ("kind" in item) {
    const [option, kind = item.kind] = key.split(".").reverse();
    if (kind === item.kind && optionsOf(item as Spec).includes(option)) return { ...item, [option]: value };
  }
  const before = Object.entries(item);
  const after = before.map(([name, inner]) => [name, withSetting(inner, key, value)] as const);
  if (after.every(([, inner], at) => inner === before[at][1])) return item;
  return Array.isArray(item) ? after.map(([, inner]) => inner) : Object.fromEntries(after);
}

function hasOwnPipeline(spec: LearnerSpec): boolean {
  return (
    spec.kind === "pipeline" || (spec.kind === "calibrated" && hasOwnPipeline(spec.learner as LearnerSpec))
  );
}

/** The whole spec of each model. Every setting must apply to at least one of them. */
export function buildSpecs(choices: readonly ModelChoice[], settings: Settings = {}): LearnerSpec[] {
  const unused = new Set(Object.keys(settings));
  const isPreparation = (key: string): boolean => Object.hasOwn(preparationOptions.shape, key);
  const keysWhere = (test: (key: string) => boolean): string[] => Object.keys(settings).filter(test);
  const withSettings = (spec: LearnerSpec, keys: readonly string[]): LearnerSpec =>
    keys.reduce((before, key) => {
      const after = withSetting(before, key, settings[key]);
      if (after !== before) unused.delete(key);
      return checkSpec(after, "learner");
    }, spec);

  const learners = choices.map((choice) =>
    checkSpec(typeof choice === "string" ? modelNamed(choice) : choice, "learner"),
  );
  const specs = learners.map((given) => {
    if (hasOwnPipeline(given)) return withSettings(given, Object.keys(settings));
    const learner = withSettings(
      given,
      keysWhere((key) => !isPreparation(key) && !key.includes(".")),
    );
    const changes = keysWhere(isPreparation).map((key) => [key, settings[key]]);
    for (const [key] of changes) unused.delete(key as string);
    const preparation = checkOptions(
      preparationOptions,
      { ...preparationFor(given.kind), ...Object.fromEntries(changes) },
      given.kind,
    );
    return withSettings(
      prepared(learner, preparation),
      keysWhere((key) => key.includes(".")),
    );
  });

  const [unknown] = unused;
  if (unknown === undefined) return specs;
  const shared = learners.every(hasOwnPipeline) ? [] : Object.keys(preparationOptions.shape);
  const known = new Set([...learners.flatMap(optionsOf), ...shared]);
  throw new InputError(
    `No chosen model has the option ${quote(unknown)}. Choose from: ${[...known].join(", ")}.`,
  );
}

/** What a model is called in results: the kind of the learner inside any wrappers. */
export function nameOf(choice: ModelChoice): string {
  if (typeof choice === "string") return choice.trim().toLowerCase();
  return hasOwnPipeline(choice) ? nameOf(choice.learner as ModelChoice) : choice.kind;
}
