import { sumOf } from "@islet/numeric";
import type { Contest, Place } from "./contest.ts";
import type { Result } from "./sides/side.ts";
import { startNodeSide, startPythonSide } from "./sides/start.ts";

export interface Row {
  readonly task: string;
  readonly table: string;
  readonly rival: string;
  readonly islet: Result;
  readonly other: Result;
}

const MOST_ROUNDS = 100;
/** A side goes on for this long. */
const SECONDS = 0.5;
/** One that is quicker than this runs at least three times. */
const SLOW_SECONDS = 1.5;

function hasRunEnough(times: readonly number[]): boolean {
  return sumOf(times) >= (times.length < 3 ? SLOW_SECONDS * 2 : SECONDS);
}

/** The sides take turns, and each keeps its best time. */
export async function runContest(contest: Contest, place: Place): Promise<Row[]> {
  const { task, table, rivals, once } = contest;
  const sides = [await startNodeSide(place)];
  for (const [at, rival] of rivals.entries()) {
    sides.push(
      await ("peer" in rival
        ? startPythonSide(rival.name, rival.peer, await rival.inputs())
        : startNodeSide({ ...place, rival: at })),
    );
  }
  const times = sides.map((): number[] => []);
  for (let round = 0; round < (once ? 1 : MOST_ROUNDS); round++) {
    for (const [at, side] of sides.entries()) if (!hasRunEnough(times[at])) times[at].push(await side.run());
  }
  const [islet, ...others] = await Promise.all(
    sides.map(async (side, at) => ({ seconds: Math.min(...times[at]), ...(await side.finish()) })),
  );
  return others.map((other, at) => ({ task, table, rival: rivals[at].name, islet, other }));
}
