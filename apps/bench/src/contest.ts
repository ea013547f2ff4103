import type { PeerInputs, Peers, Timing } from "./peer.ts";

/** A peer in Python, or other work in this process. */
export type Rival<Result> = { readonly name: string } & (
  | { readonly peer: string; readonly inputs: PeerInputs }
  | { work(): Result | Promise<Result> }
);

/** One task for Islet and its peers, with the same data and settings. */
export interface Contest<Result = unknown> {
  readonly task: string;
  readonly table: string;
  /** By default, the time that passes. With "own", the work runs once and its result has the `seconds`. */
  readonly clock?: "cpu" | "own";
  /** The part that is timed. */
  work(): Result | Promise<Result>;
  /** Shows that neither side wins by doing less. */
  score(result: Result): number | Promise<number>;
  readonly rivals: readonly Rival<Result>[];
}

export interface Suite {
  readonly title: string;
  /** What is timed, and what the quality figure is. */
  readonly method: string;
  contests(peers: Peers): AsyncIterable<Contest>;
}

export interface Row {
  readonly task: string;
  readonly table: string;
  readonly rival: string;
  readonly own: Timing;
  readonly other: Timing;
}

const MOST_ROUNDS = 15;
/** A side stops after this much time, so a slow one runs once. */
const SECONDS_PER_SIDE = 4;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function timeHere(contest: Pick<Contest, "work" | "score" | "clock">): Promise<Timing> {
  const now = contest.clock === "cpu" ? cpuSeconds : () => performance.now() / 1000;
  const started = now();
  const result = await contest.work();
  const seconds = contest.clock === "own" ? (result as Timing).seconds : now() - started;
  return { seconds, quality: await contest.score(result) };
}

/** The sides take turns, and each keeps its best time. */
export async function runContest(contest: Contest, peers: Peers): Promise<Row[]> {
  const sides = [contest, ...contest.rivals].map(
    (side) => () => ("peer" in side ? peers.time(side.peer, side.inputs) : timeHere({ ...contest, ...side })),
  );
  const runs = sides.map((): Timing[] => []);
  for (let round = 0; round < (contest.clock === "own" ? 1 : MOST_ROUNDS); round++) {
    for (const [at, side] of sides.entries()) {
      if (runs[at].reduce((spent, { seconds }) => spent + seconds, 0) < SECONDS_PER_SIDE)
        runs[at].push(await side());
    }
  }
  const [own, ...others] = runs.map((timings) =>
    timings.reduce((best, next) => (next.seconds < best.seconds ? next : best)),
  );
  return others.map((other, at) => ({
    task: contest.task,
    table: contest.table,
    rival: contest.rivals[at].name,
    own,
    other,
  }));
}
