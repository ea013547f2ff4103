import { readFileSync } from "node:fs";
import type { Dataset, LearnerSpec } from "@islet/core";
import { applyTransform, fitLearner, fitTransform, numbersOf, predictRisks, takeRows } from "@islet/core";
import { eventTimesOf } from "@islet/core/outcomes";
import type { Split } from "@islet/core/resampling";
import { holdOut } from "@islet/core/resampling";
import { readCohort, simulate } from "@islet/data-prep";
import { impute, ordinal, standardize } from "@islet/data-prep/steps";
import type { ScoredView } from "@islet/evaluation";
import { concordanceOf, scoreViews } from "@islet/evaluation";
import { range } from "@islet/numeric";
import { auto } from "@islet/recipes";
import { cox } from "@islet/survival";
import type { Contest, Suite, Work } from "../contest.ts";
import { Matrix } from "../contest.ts";
import { pathOf } from "../settings.ts";

const SIMULATED = { "simulated, 3,000": 3000, "simulated, 30,000": 30_000 };

async function read(table: string): Promise<Dataset> {
  if (table in SIMULATED) {
    const rows = simulate({ rows: SIMULATED[table as keyof typeof SIMULATED], followUp: true });
    return (
      await readCohort(rows, {
        target: "status",
        positive: "diabetes",
        competing: "died",
        followUp: "years",
        horizon: 5,
      })
    ).data;
  }
  const { time, status, event, competing, drop, horizons } = JSON.parse(
    readFileSync(pathOf("../reference/follow-up.json"), "utf8"),
  )[table];
  const options = {
    target: status,
    positive: event,
    competing: competing.at(0),
    followUp: time,
    horizon: horizons,
    drop,
  };
  return (await readCohort(pathOf(`follow-up/${table}.csv`), options)).data;
}

/** Filled and scaled, with any competing event censored, since the peers model one cause. */
async function halves(table: string): Promise<Dataset[]> {
  let data = await read(table);
  for (const step of [ordinal(), impute({ indicators: false }), standardize()])
    data = { ...data, table: applyTransform(await fitTransform(step, data), data.table) };
  const { type, times, horizons } = eventTimesOf(data);
  data = { ...data, outcome: { type, times, horizons, causes: data.labels } };
  return Object.values(holdOut(data, 0.2, 1) as Split).map((rows) => takeRows(data, rows));
}

function contestOn(
  spec: LearnerSpec,
  table: string,
  peers: Readonly<Record<string, string | object>>,
): Contest {
  return {
    task: spec.kind,
    table,
    async prepare(): Promise<Work<Float64Array>> {
      const [training, testing] = await halves(table);
      return {
        work: async () => predictRisks(await fitLearner(spec, training), testing.table),
        score: (risks) =>
          concordanceOf(
            testing,
            scoreViews(testing, [[{ rows: range(testing.table.rows), risks }]]).at(-1) as ScoredView,
          ).harrell.value,
      };
    },
    rivals: Object.entries(peers).map(([name, model]) => ({
      name,
      peer: `follow_up.${typeof model === "string" ? "in_r" : "scikit_survival"}`,
      async inputs() {
        const [training, testing] = (await halves(table)).map(
          (half) => new Matrix([eventTimesOf(half).times, half.labels, ...numbersOf(half.table)]),
        );
        return { training, testing, model };
      },
    })),
  };
}

export const suite: Suite = {
  title: "Follow-up",
  method:
    "One fit on four fifths of a table, and its predictions for the rest. Cox's models have Efron's ties and no penalty, and the " +
    "forests have 500 trees and their default settings. Quality is Harrell's concordance.",
  contests: [
    ...["lung", "rotterdam", "diabetes-onset", "simulated, 30,000"].map((table) =>
      contestOn(cox({ penalty: "none" }), table, {
        coxph: "coxph",
        "scikit-survival": { class: "sksurv.linear_model.CoxPHSurvivalAnalysis", ties: "efron" },
      }),
    ),
    ...["lung", "stroke", "std", "rotterdam", "simulated, 3,000"].map((table) =>
      contestOn(auto(), table, {
        ranger: "ranger",
        "scikit-survival": { class: "sksurv.ensemble.RandomSurvivalForest", n_estimators: 500 },
      }),
    ),
  ],
};
