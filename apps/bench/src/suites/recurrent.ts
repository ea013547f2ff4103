import { fitLearner } from "@islet/core";
import { rfLstm } from "@islet/recipes";
import type { Suite } from "../contest.ts";
import { learningTask } from "../tables.ts";

const SETTINGS = { members: 4, folds: 3, eta: 0.6, units: 50, epochs: 20, batchSize: 32 };

export const recurrent: Suite = {
  title: "Random-feature LSTM",
  method:
    "One fit of `rf-lstm` with 4 members and 3 inner folds (17 networks), 50 units, batch 32 and 20 epochs, with " +
    "no early stopping. PyTorch uses `nn.LSTM` and fused Adam, and Keras uses `fit` on TensorFlow. Quality is the held-out AUC.",
  async *contests() {
    const task = await learningTask("debrecen.csv");
    for (const sequence of ["single", "features"] as const) {
      const inputs = { ...task.inputs, ...SETTINGS, sequence };
      yield {
        task: `sequence=${sequence}`,
        table: task.label,
        work: () => fitLearner(rfLstm({ ...SETTINGS, sequence, earlyStopping: false }), task.training),
        score: task.aucOf,
        rivals: [
          { name: "PyTorch", peer: "recurrent.pytorch", inputs },
          { name: "Keras", peer: "recurrent.keras", inputs },
        ],
      };
    }
  },
};
