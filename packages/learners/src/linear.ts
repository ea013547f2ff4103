import { type GraphTable, linearGraph, numbersOf, type Table } from "@islet/core";
import { sigmoid, type Tensor } from "@islet/core/tensor";
import { type LinearModel, linearScores, logistic } from "@islet/numeric";

export function scoresOf(model: LinearModel, table: Table): Float64Array {
  return linearScores(model, numbersOf(table), table.rows);
}

/** For a learner whose scores are log odds. */
export const linearRisks = {
  predict: (model: LinearModel, table: Table): Float64Array => scoresOf(model, table).map(logistic),
  toGraph: (model: LinearModel, table: GraphTable): Tensor => sigmoid(linearGraph(model, table)),
};
