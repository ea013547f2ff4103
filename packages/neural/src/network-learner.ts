import {
  type Definition,
  defineLearner,
  logistic,
  matrixOf,
  numbersOf,
  type SpecHelper,
  type Table,
} from "@islet/core";
import { ANY, cast, constant, reshape, sigmoid, transpose } from "@islet/core/tensor";
import type { z } from "zod";
import { forward } from "./forward.ts";
import type { Architecture, Network } from "./network.ts";
import { type TrainingOptions, trainingOptions } from "./options.ts";
import { type TrainedNetwork, trainNetwork } from "./train.ts";

/** Its options extend `trainingOptions`. */
export interface NetworkDefinition<Options extends z.ZodObject> extends Definition<Options> {
  /** It gets only the options that are its own. */
  network(design: Design<Options>): Network;
  /** Multiply-adds for one patient's forward pass, as a guide to the time. */
  work(design: Design<Options>, features: number): number;
}

type Design<Options extends z.ZodObject> = Omit<z.output<Options>, keyof TrainingOptions>;

export interface NetworkState<Options extends z.ZodObject = z.ZodObject> extends TrainedNetwork {
  readonly design: Design<Options>;
}

const SECONDS_PER_ROW = 2e-7;
const SECONDS_PER_MULTIPLY_ADD = 1.5e-10;
const EPOCHS_BEFORE_STOPPING = 50;

/** Makes a learner of a network, which is written once and serves for training, prediction and export. */
export function defineNetwork<Options extends z.ZodObject & z.ZodType<TrainingOptions>>(
  definition: NetworkDefinition<Options>,
): SpecHelper<"learner", Options> {
  const { network, work, ...about } = definition;
  const isTraining = (key: string): boolean => Object.hasOwn(trainingOptions.shape, key);
  const designOf = (options: TrainingOptions): Design<Options> =>
    Object.fromEntries(Object.entries(options).filter(([key]) => !isTraining(key))) as Design<Options>;
  const architectureOf = (design: Design<Options>, { columns }: Table): Architecture => ({
    key: JSON.stringify([about.kind, design, columns.length]),
    features: columns.length,
    network: network(design),
  });

  return defineLearner({
    ...about,
    splitsRows: true,

    seconds(options, { rows, columns }) {
      const epochs = Math.min(options.epochs, options.earlyStopping ? EPOCHS_BEFORE_STOPPING : Infinity);
      return epochs * rows * (SECONDS_PER_ROW + work(designOf(options), columns) * SECONDS_PER_MULTIPLY_ADD);
    },

    async fit(options, data, context): Promise<NetworkState<Options>> {
      const design = designOf(options);
      return { design, ...(await trainNetwork(architectureOf(design, data.table), options, data, context)) };
    },

    async predict({ design, weights }, table) {
      const logits = await forward(architectureOf(design, table), { weights, columns: numbersOf(table) });
      return Float64Array.from(logits).map(logistic);
    },

    toGraph({ design, weights }, { columns }) {
      const x = reshape(transpose(matrixOf(columns, "float32")), [1, columns.length, ANY]);
      const logits = network(design)(x, {
        parameter: ({ name, shape }) => constant(weights[name], [1, ...shape]),
      });
      return sigmoid(cast(reshape(logits, [ANY, 1]), "float64"));
    },
  });
}
