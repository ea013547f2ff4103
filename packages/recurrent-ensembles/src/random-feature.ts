// Algorithms 1 and 2 of "Hybrid Random Feature Selection and Recurrent Neural Network for Diabetes Prediction".
import { defineComposite, pipeline, type SpecHelper } from "@islet/core";
import { randomColumns, stacking, stackingOptions } from "@islet/ensembles";
import { z } from "zod";
import { bilstm, gru, lstm, type RecurrentHelper, recurrentOptions } from "./recurrent.ts";

const options = z.object({
  members: z.int().min(1).default(10).describe("Base networks"),
  eta: z.number().positive().max(1).default(0.6).describe("The share of columns that each base network sees"),
  // The paper stacks in-sample risks, which flatter the base networks.
  baseRisks: stackingOptions.shape.baseRisks,
  folds: stackingOptions.shape.folds,
  refit: stackingOptions.shape.refit,
  passColumns: z.boolean().default(true).describe("Give the stacker the columns too"),
  ...recurrentOptions.shape,
});

function defineRandomFeature(
  kind: string,
  cell: string,
  network: RecurrentHelper,
): SpecHelper<"learner", typeof options> {
  return defineComposite({
    kind,
    module: import.meta.url,
    summary: `${cell}s on random subsets of columns, stacked by another`,
    options,
    space: { eta: { type: "real", low: 0.5, high: 1 } },
    expand: ({ members, eta, baseRisks, folds, refit, passColumns, ...settings }) =>
      stacking({
        members: Array(members).fill(pipeline([randomColumns({ share: eta })], network(settings))),
        stacker: network(settings),
        passColumns,
        refit,
        baseRisks,
        folds,
      }),
  });
}

export const rfLstm = defineRandomFeature("rf-lstm", "LSTM", lstm);
export const rfBilstm = defineRandomFeature("rf-bilstm", "BiLSTM", bilstm);
export const rfGru = defineRandomFeature("rf-gru", "GRU", gru);
