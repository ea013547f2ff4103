import { createRequire } from "node:module";
import { createContext, fitLearner } from "@islet/core";
import { ftTransformer, mlp, nnEnsemble } from "@islet/recipes";
import type { Suite } from "../contest.ts";
import { learningTask } from "../tables.ts";

function tensorFlowName(): string {
  try {
    return createRequire(import.meta.url).resolve("@tensorflow/tfjs-node") && "Islet on tfjs-node";
  } catch {
    return "Islet on plain tfjs";
  }
}

export const networks: Suite = {
  title: "Networks",
  method:
    "One fit with no early stopping. The ensemble is 100 of the cascade's improved networks, for 5 epochs in batches of 128. " +
    "The transformers run 5 epochs. The last row sets the default back end beside `--backend tfjs`. Quality is the held-out AUC.",
  async *contests() {
    const { label: table, training, inputs, aucOf: score } = await learningTask("debrecen.csv");
    const ensemble = { members: 100, epochs: 5, batchSize: 128 };
    yield {
      task: "nn-ensemble",
      table,
      work: () => fitLearner(nnEnsemble(ensemble), training),
      score,
      rivals: [
        { name: "PyTorch", peer: "networks.one_at_a_time", inputs: { ...inputs, ...ensemble } },
        { name: "PyTorch, batched by hand", peer: "networks.batched", inputs: { ...inputs, ...ensemble } },
      ],
    };
    for (const size of [
      { blocks: 2, width: 32, heads: 4, batchSize: 64, epochs: 5 },
      { blocks: 3, width: 64, heads: 8, batchSize: 128, epochs: 5 },
    ]) {
      yield {
        task: `ft-transformer, ${size.blocks} × ${size.width}`,
        table,
        work: () =>
          fitLearner(ftTransformer({ ...size, learningRate: 1e-3, earlyStopping: false }), training),
        score,
        rivals: [{ name: "PyTorch", peer: "networks.transformer", inputs: { ...inputs, ...size } }],
      };
    }
    const spec = mlp({ epochs: 10, earlyStopping: false });
    const onTensorFlow = {
      name: tensorFlowName(),
      work: () => fitLearner(spec, training, createContext({ backend: "tfjs" })),
    };
    yield { task: "mlp", table, work: () => fitLearner(spec, training), score, rivals: [onTensorFlow] };
  },
};
