import { readFileSync } from "node:fs";
import { type Dataset, fitLearner, type LearnerSpec, numbersOf, predictRisks } from "@islet/core";
import { eventTimesOf } from "@islet/core/outcomes";
import { readCohort, simulate } from "@islet/data-prep";
import { impute, ordinal, standardize } from "@islet/data-prep/steps";
import { concordanceOf, scoreViews } from "@islet/evaluation";
import { range } from "@islet/numeric";
import { auto } from "@islet/recipes";
import { cox } from "@islet/survival";
import { type Contest, Matrix, type Suite, type Work } from "../contest.ts";
import { pathOf } from "../settings.ts";
import { split, transformed } from "../tables.ts";

const SIMULATED: Readonly<Record<string, number>> = { "simulated, 3,000": 3000, "simulated, 30,000": 30_000 };

async function read(table: string): Promise<Dataset> {
  if (table in SIMULATED) {
    const rows = simulate({ rows: SIMULATED[table], followUp: true });
    const outcome = { target: "status", positive: "diabetes", competing: "died" };
    return (await readCohort(rows, { ...outcome, followUp: "years", horizon: 5 })).data;
  }
  const { time, status, event, competing, drop, horizons } = JSON.parse(
    readFileSync(pathOf("../reference/follow-up.json"), "utf8"),
  )[table];
  const outcome = { target: status, positive: event, competing: competing.at(0) };
  const options = { ...outcome, followUp: time, horizon: horizons, drop };
  return (await readCohort(pathOf(`follow-up/${table}.csv`), options)).data;
}

/** Filled and scaled, with any competing event censored, since the peers model one cause. */
async function halves(table: string): Promise<Dataset[]> {
  const data = await transformed(await read(table), [
    ordinal(),
    impute({ indicators: false }),
    standardize(),
  ]);
  const { type, times, horizons } = eventTimesOf(data);
  return Object.values(split({ ...data, outcome: { type, times, horizons, causes: data.labels } }));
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
        score(risks) {
          const views = scoreViews(testing, [[{ rows: range(testing.table.rows), risks }]]);
          return concordanceOf(testing, views[views.length - 1]).harrell.value;
        },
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
