import { type Dataset, fitLearner, type LearnerSpec, numbersOf, predictRisks } from "@islet/core";
import { eventTimesOf } from "@islet/core/outcomes";
import { concordanceOf, scoreViews } from "@islet/evaluation";
import { range } from "@islet/numeric";
import { auto } from "@islet/recipes";
import { cox } from "@islet/survival";
import { type Contest, Matrix, type Suite, type Work } from "../contest.ts";
import { followedOf } from "../follow-up-tables.ts";
import { split } from "../tables.ts";

const halves = async (table: string): Promise<Dataset[]> => Object.values(split(await followedOf(table)));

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
