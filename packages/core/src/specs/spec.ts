import { z } from "zod";
import { InputError, listOf, quote } from "../errors.ts";
import type { OutcomeType } from "../outcomes/registry.ts";
import type { LearnerSpec, Role, Spec } from "../spec-types.ts";
import type { Definition, Definitions, Kind } from "./kind.ts";

const kinds = new Map<string, Kind>();
const checked = new WeakSet<object>();

export function register(kind: Kind): void {
  const { kind: name } = kind.definition;
  if (kinds.has(name)) throw new Error(`The kind "${name}" is defined twice`);
  kinds.set(name, kind);
}

export function registeredKinds(): Kind[] {
  return [...kinds.values()];
}

export function kindNamed<R extends Role>(name: string, ...roles: R[]): Extract<Kind, { role: R }> {
  const fits = (kind?: Kind): kind is Extract<Kind, { role: R }> => roles.includes(kind?.role as R);
  const kind = kinds.get(name);
  if (fits(kind)) return kind;
  const names = [...kinds.keys()].filter((other) => fits(kinds.get(other))).sort();
  throw new InputError(`There is no ${roles.join(" or ")} ${quote(name)}. Choose from: ${names.join(", ")}.`);
}

/** Checks options against their schema and fills in defaults. `owner` names them in the error. */
export function checkOptions<Options extends z.ZodObject>(
  schema: Options,
  options: unknown,
  owner: string,
): z.output<Options> {
  const result = schema.safeParse(options);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue.code === "unrecognized_keys" && issue.path.length === 0) {
    const known = Object.keys(schema.shape).join(", ") || "none";
    throw new InputError(`${owner} has no option ${listOf(issue.keys.map(quote))}. Its options: ${known}.`);
  }
  throw new InputError(`${owner}, option ${quote(issue.path.join("."))}: ${issue.message}.`);
}

/** A spec with every default filled in, nested specs included. A bare name stands for `{ kind: name }`. */
export function checkSpec<R extends Role>(value: unknown, ...roles: R[]): Spec<R> {
  const given = (typeof value === "string" ? { kind: value } : value) as Spec<R> | null;
  if (typeof given?.kind !== "string") {
    throw new InputError(`A ${roles.join(" or ")} is written as a name, or as { "kind": name, ...options }.`);
  }
  const { definition } = kindNamed(given.kind, ...roles) as Kind;
  if (checked.has(given)) return given;
  const { kind, ...options } = given;
  const spec = Object.freeze({ kind: definition.kind, ...checkOptions(definition.options, options, kind) });
  checked.add(spec);
  return spec;
}

/** The schema of an option that holds another spec. */
export function specOption<R extends Role>(...roles: R[]): z.ZodType<Spec<R>, Spec<R> | string> {
  return z.custom<Spec<R> | string>().transform((value) => checkSpec(value, ...roles));
}

export interface Resolved<R extends Role> {
  readonly definition: Definitions[R];
  readonly options: Record<string, unknown>;
}

export function resolveSpec<R extends Role>(spec: Spec<R>, role: R): Resolved<R> {
  const { kind, ...options } = checkSpec(spec, role);
  return { definition: (kindNamed(kind, role) as Kind).definition as Definitions[R], options };
}

/** Every kind that a checked spec uses, however deeply, looking inside only the kinds that `enters` allows. */
export function kindsIn(value: unknown, enters: (kind: Kind) => boolean = () => true): Set<Kind> {
  const found = new Set<Kind>();
  const visit = (item: unknown): void => {
    if (typeof item !== "object" || item === null) return;
    const { kind: name, ...options } = item as Spec;
    const kind = kinds.get(name);
    if (kind) found.add(kind);
    if (kind && !enters(kind)) return;
    // A composite uses only what it expands to.
    const composite = kind && "expand" in kind.definition ? kind.definition : undefined;
    const parts = composite
      ? [composite.expand(resolveSpec(item as LearnerSpec, "learner").options)]
      : Object.values(options);
    parts.forEach(visit);
  };
  visit(value);
  return found;
}

/** Whether a learner is fitted to this type of outcome as it is. */
export function takesOutcome({ kind }: Pick<Spec, "kind">, type: OutcomeType): boolean {
  const { outcomes = ["binary"] } = kindNamed(kind, "learner").definition;
  return typeof outcomes === "string" || outcomes.includes(type);
}

export function optionNames(spec: Spec): string[] {
  return Object.keys(traitsOf(spec).options.shape);
}

/**
 * Sets an option, named `option` or `kind.option`, on the outermost specs that have it. The result is
 * not yet checked, and is the same object if no spec has the option.
 */
export function withOption(item: unknown, key: string, value: unknown): unknown {
  if (typeof item !== "object" || item === null) return item;
  if ("kind" in item) {
    const [option, kind = item.kind] = key.split(".").reverse();
    if (kind === item.kind && optionNames(item as Spec).includes(option)) return { ...item, [option]: value };
  }
  const before = Object.entries(item);
  const after = before.map(([name, inner]) => [name, withOption(inner, key, value)] as const);
  if (after.every(([, inner], at) => inner === before[at][1])) return item;
  return Array.isArray(item) ? after.map(([, inner]) => inner) : Object.fromEntries(after);
}

/** The learner inside any pipelines, calibrators and tuners. */
export function innerLearner(spec: LearnerSpec): LearnerSpec {
  const { definition } = kindNamed(spec.kind, "learner");
  return "wraps" in definition && definition.wraps ? innerLearner(checkSpec(spec.learner, "learner")) : spec;
}

/** What a spec's kind declares of itself. Ask this, and never test a kind's name. */
export function traitsOf({ kind }: Pick<Spec, "kind">): Definition<z.ZodObject> {
  return kindNamed(kind, "transform", "sampler", "learner").definition;
}
