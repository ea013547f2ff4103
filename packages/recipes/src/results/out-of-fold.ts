import type { Cohort } from "@islet/cohort";
import { layoutOf } from "@islet/core/outcomes";
import { methodsOf } from "../outcomes/registry.ts";
import type { ModelRun } from "./models.ts";

/** Each patient's risk from the fit that never saw them. It is patient data, so no evaluation holds it. */
export interface OutOfFoldRisk {
  readonly model: string;
  readonly repeat: number;
  readonly fold: number;
  /** The row's number in the file. */
  readonly row: number;
  /** With `counts`, how many of the row's patients this line is for. */
  readonly count?: number;
  /** With follow-up, 0 is censored, 1 the event and 2 a competing one. With levels, it is the level's position. */
  readonly outcome: number;
  readonly time?: number;
  /** With follow-up, there is one for each horizon in its place, and with levels one for each level. */
  readonly risk: number;
  readonly [atHorizon: `risk_${string}`]: number;
}

export function* outOfFoldRisks(
  runs: readonly ModelRun[],
  { rowNumbers, data, horizons, outcome }: Cohort,
): Generator<OutOfFoldRisk> {
  const observed = methodsOf(data).observed(data);
  const { outputs } = layoutOf({ horizons, levels: outcome.levels });
  for (const { name: model, scored } of runs) {
    for (const [repeat, folds] of scored?.repeats.entries() ?? []) {
      const tested = folds.flatMap(({ rows, risks }, fold) =>
        Array.from(
          rows,
          (row, at) =>
            ({
              model,
              repeat: repeat + 1,
              fold: fold + 1,
              row: rowNumbers[row],
              ...(data.counts && { count: data.counts[row] }),
              ...observed(row),
              ...Object.fromEntries(
                outputs.map(({ name, position }) => [name, risks[position * rows.length + at]]),
              ),
            }) as OutOfFoldRisk,
        ),
      );
      yield* tested.sort((a, b) => a.row - b.row);
    }
  }
}
