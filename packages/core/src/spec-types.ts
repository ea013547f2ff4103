// Apart from the registry of kinds, since a dataset holds specs, and a kind is fitted to a dataset.

export type Role = "transform" | "sampler" | "learner";

declare const ROLE: unique symbol;

/** Plain JSON that says what to fit. The same spec is a library argument, a config file and a job. */
export interface Spec<R extends Role = Role> {
  readonly kind: string;
  readonly [option: string]: unknown;
  /** For the type checker only. */
  readonly [ROLE]?: R;
}
export type TransformSpec = Spec<"transform">;
export type SamplerSpec = Spec<"sampler">;
export type LearnerSpec = Spec<"learner">;
export type StepSpec = Spec<"transform" | "sampler">;
