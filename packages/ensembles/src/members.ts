// The default members are these kinds.
import "@islet/learners";
import {
  type FittedLearner,
  type GraphTable,
  type LearnerSpec,
  predictRisks,
  riskGraph,
  rowMatrixOf,
  specOption,
  type Table,
} from "@islet/core";
import { sharedRiskGraph } from "@islet/core/fitting";
import { ANY, cast, constant, less, matmul, reshape, type Tensor } from "@islet/core/tensor";
import { z } from "zod";

type Given = LearnerSpec | string;

/** One learner stands for a list of one. */
export function membersOption(defaults: Given[]): z.ZodPrefault<z.ZodType<LearnerSpec[], Given | Given[]>> {
  return z
    .custom<Given | Given[]>()
    .transform((given) => [given].flat())
    .pipe(z.array(specOption("learner")).min(1))
    .prefault(defaults)
    .describe("The member learners");
}

/** A weighted sum of members' risks, or of their votes. */
export interface Committee {
  readonly members: readonly FittedLearner[];
  readonly weights: readonly number[];
  /** If set, a member gives 1 for a risk above a half, and otherwise 0. */
  readonly hard: boolean;
}

export function equalShares(members: readonly FittedLearner[]): Committee {
  return { members, weights: members.map(() => 1 / members.length), hard: false };
}

async function predict({ members, weights, hard }: Committee, table: Table): Promise<Float64Array> {
  const total = new Float64Array(table.rows);
  const all = await Promise.all(members.map((member) => predictRisks(member, table)));
  for (const [at, risks] of all.entries()) {
    for (let row = 0; row < total.length; row++)
      total[row] += weights[at] * (hard ? Number(risks[row] > 0.5) : risks[row]);
  }
  // Weights that add up to 1 can round to a little more.
  return total.map((sum) => Math.min(sum, 1));
}

function toGraph({ members, weights, hard }: Committee, table: GraphTable): Tensor {
  const shared = sharedRiskGraph(members, table);
  const apart = (): Tensor[] => members.map((member) => riskGraph(member, table, "float64"));
  const risks = shared ? cast(shared, "float64") : rowMatrixOf(apart(), "float64");
  const votes = hard ? cast(less(0.5, risks), "float64") : risks;
  return reshape(matmul(constant(weights, [1, weights.length], "float64"), votes), [ANY, 1]);
}

/** What the learners that fit a committee share. */
export const committee = { children: ({ members }: Committee) => members, predict, toGraph };
