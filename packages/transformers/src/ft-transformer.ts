import { defineNetwork, trainingOptionsWith } from "@islet/neural";
import { dimensionsOf, transformerDesign, transformerNetwork } from "./network.ts";

export const transformerOptions = transformerDesign.extend(
  // The authors' rate of 1e-4 suits their size; a small network on a small table needs more.
  trainingOptionsWith({
    optimizer: "adamw",
    learningRate: 2e-3,
    weightDecay: 1e-5,
    batchSize: 64,
    patience: 16,
  }),
);

export const transformerSpace = {
  learningRate: { type: "log", low: 3e-4, high: 5e-3 },
  blocks: { choices: [1, 2] },
} as const;

export const ftTransformer = defineNetwork({
  kind: "ft-transformer",
  module: import.meta.url,
  summary: "FT-Transformer: attention among one token for each feature",
  options: transformerOptions.refine(
    (design) => dimensionsOf(design).width % dimensionsOf(design).heads === 0,
    { path: ["heads"], error: "the width must be a multiple of the heads" },
  ),
  space: transformerSpace,
  tokenizes: true,
  network: transformerNetwork,
  work(design, features) {
    const { blocks, width } = dimensionsOf(design);
    return (blocks - 0.7) * features * width * (8 * width + 20 * features);
  },
});
