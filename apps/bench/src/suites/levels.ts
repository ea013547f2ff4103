import { type Dataset, fitLearner, type LearnerSpec, numbersOf, predictRisks } from "@islet/core";
import { levelsOf } from "@islet/core/outcomes";
import { multinomial, ordinal } from "@islet/levels";
import { createRandom, linearScores, logOdds, meanOf } from "@islet/numeric";
import { type Contest, Matrix, type Suite, type Work } from "../contest.ts";
import { datasetOf, type Size, split } from "../tables.ts";

const CUTS = [-0.5, 1, 2.5];
/** The ridge on the wide table. */
const STRENGTH = 100;

/** A table's own predictors, with four grades drawn from a proportional odds model of the first ten. */
function halves(size: Size): Dataset[] {
  const data = datasetOf(size);
  const random = createRandom(1);
  const columns = numbersOf(data.table).slice(0, 10);
  const coefficients = Float64Array.from(columns, (_, at) => (at % 3 ? 0.3 : -0.4));
  const latent = linearScores({ intercept: 0, coefficients }, columns, data.table.rows).map(
    (score) => score + logOdds(random()),
  );
  const level = Uint8Array.from(latent, (own) => CUTS.filter((cut) => own > cut).length);
  const outcome = { type: "levels", names: ["a", "b", "c", "d"], ordered: true, cut: 1, level } as const;
  return Object.values(split({ ...data, labels: level.map((own) => Number(own > 0)), outcome }));
}

function contestOn(spec: LearnerSpec, table: Size, peers: readonly string[]): Contest {
  return {
    task: spec.kind,
    table,
    prepare(): Work<Float64Array> {
      const [training, testing] = halves(table);
      const { level } = levelsOf(testing);
      return {
        work: async () => predictRisks(await fitLearner(spec, training), testing.table),
        score: (risks) => meanOf(Array.from(level, (own, row) => -Math.log(risks[own * level.length + row]))),
      };
    },
    rivals: peers.map((name) => ({
      name,
      peer: name.startsWith("scikit-learn") ? "levels.scikit_learn" : "levels.in_r",
      inputs() {
        const [training, testing] = halves(table).map(
          (half) => new Matrix([levelsOf(half).level, ...numbersOf(half.table)]),
        );
        return {
          training,
          testing,
          model: name.split(", ").at(-1),
          strength: spec.penalty === "none" ? 0 : STRENGTH,
        };
      },
    })),
  };
}

const LONG = ["small", "large"] as const;
const SCIKIT_LEARN = ["scikit-learn, lbfgs", "scikit-learn, newton-cholesky"];

export const suite: Suite = {
  title: "Grades and classes",
  method:
    "One fit on four fifths of a table, and its risks for the rest. The predictors are the table's, and four grades are simulated from them. " +
    `There is no penalty, but for a ridge of ${STRENGTH} on the wide table. R's fits are given matrices where they take them. Quality is the log loss.`,
  contests: [
    ...LONG.map((table) => contestOn(ordinal({ penalty: "none" }), table, ["polr", "lrm", "orm"])),
    contestOn(ordinal({ strength: STRENGTH }), "wide", ["lrm"]),
    ...LONG.map((table) =>
      contestOn(multinomial({ penalty: "none" }), table, ["multinom", "glmnet", ...SCIKIT_LEARN]),
    ),
    contestOn(multinomial({ strength: STRENGTH }), "wide", ["glmnet", SCIKIT_LEARN[0]]),
  ],
};
