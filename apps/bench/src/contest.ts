import type { Awaitable } from "@islet/core/specs";

/** What some work says of itself, where the clock and the process round it would mislead. */
export interface Reported {
  readonly seconds?: number;
  readonly megabytes?: number;
}

/** One side of a contest, ready to run. */
export interface Work<Result = unknown> {
  /** The part that is timed. */
  work(): Awaitable<Result>;
  /** Shows that neither side wins by doing less. */
  score(result: Result): Awaitable<number>;
  reported?(result: Result): Reported;
}

/** Columns to hand to Python, which gets them as one float32 [rows, columns] array. */
export class Matrix {
  readonly columns: readonly ArrayLike<number>[];
  constructor(columns: readonly ArrayLike<number>[]) {
    this.columns = columns;
  }
}

export type PeerInputs = Readonly<Record<string, unknown>>;

/** `peer` is a module of peers/ and a function in it, such as "models.fitting". */
export type Rival = { readonly name: string } & (
  | { readonly peer: string; inputs(): Awaitable<PeerInputs> }
  | { prepare(): Awaitable<Work> }
);

export function inPython(name: string, peer: string, inputs: () => Awaitable<PeerInputs>): Rival {
  return { name, peer, inputs };
}

/** Where a side's process finds its work. Islet's side has no `rival`. */
export interface Place {
  readonly suite: string;
  readonly contest: number;
  readonly rival?: number;
}

/** One task for Islet and its peers, with the same data and settings. Each side is prepared in a process of its own. */
export interface Contest {
  readonly task: string;
  readonly table: string;
  /** Whether each side runs only once, however short it reports that to be. */
  readonly once?: boolean;
  prepare(): Awaitable<Work>;
  readonly rivals: readonly Rival[];
}

export interface Suite {
  readonly title: string;
  /** What is timed, and what the quality figure is. */
  readonly method: string;
  /** By default every side has the same one core. */
  readonly allCores?: boolean;
  readonly contests: readonly Contest[];
}

/** For a task too short to time alone. */
export function repeated<Result>(times: number, { work, score }: Work<Result>): Work<Result> {
  return {
    async work() {
      for (let time = 1; time < times; time++) await work();
      return work();
    },
    score,
  };
}
