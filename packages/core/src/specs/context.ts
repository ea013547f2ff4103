import { childSeed, DEFAULT_SEED } from "@islet/numeric";
import type { Executor } from "./executor.ts";

export interface Progress {
  /** From 0 to 1. */
  readonly done: number;
  /** The expected time from the start of this work to its end. */
  readonly expectedSeconds: number;
}

/** What a fit needs beside its options and rows. Of these, only the seed and the back end can change its result. */
export interface FitContext {
  readonly seed: number;
  /** Where independent fits may run. Without one they run in this process. */
  readonly executor?: Executor;
  /** What runs networks. The default is ONNX Runtime. */
  readonly backend?: Backend;
  /** How many table cells concurrent fits may hold between them. */
  readonly cellBudget: number;
  /** Takes a sentence that the user should read. */
  readonly onNotice: (message: string) => void;
  /** Hears from the outermost set of independent fits. */
  readonly onProgress?: (progress: Progress) => void;
}

export function createContext(options: Partial<FitContext> = {}): FitContext {
  const { seed = DEFAULT_SEED, cellBudget = 8_000_000, onNotice = () => {} } = options;
  return { ...options, seed, cellBudget, onNotice };
}

/** The context for one named part of a fit. */
export function childContext(context: FitContext, ...keys: (string | number)[]): FitContext {
  return { ...context, seed: childSeed(context.seed, ...keys) };
}

export const BACKENDS = ["auto", "wasm", "onnx", "tfjs"] as const;

export type Backend = (typeof BACKENDS)[number];
