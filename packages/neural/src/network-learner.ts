import {
  defineLearner,
  type GraphTable,
  numbersOf,
  rowMatrixOf,
  type SpecHelper,
  type Table,
} from "@islet/core";
import type { Backend } from "@islet/core/fitting";
import type { Definition } from "@islet/core/specs";
import { ANY, cast, concat, constant, reshape, sigmoid, type Tensor } from "@islet/core/tensor";
import { groupBy, joinArrays, logistic, sumOf } from "@islet/numeric";
import type { z } from "zod";
import { forward } from "./forward.ts";
import { pooledLogits } from "./layers.ts";
import type { Architecture, Network } from "./network.ts";
import { type TrainingOptions, trainingOptions } from "./options.ts";
import { type TrainedNetwork, trainNetwork } from "./train.ts";

/** Its options extend `trainingOptions`. */
export interface NetworkDefinition<Options extends z.ZodObject> extends Definition<Options> {
  /** It gets its options less those for training, how many adjacent columns each of the user's became, and how many of those sizes, the first, are steps in time. */
  network(design: Design<Options>, featureSizes: readonly number[], steps: number): Network;
  /** True if the network reads those sizes. */
  readonly tokenizes?: boolean;
  /** Multiply-adds for one patient's forward pass, as a guide to the time. */
  work(design: Design<Options>, features: number): number;
}

type Design<Options extends z.ZodObject> = Omit<z.output<Options>, keyof TrainingOptions>;

export interface NetworkState<Options extends z.ZodObject = z.ZodObject> extends TrainedNetwork {
  readonly design: Design<Options>;
  readonly featureSizes: readonly number[];
  /** With histories: the number of steps, and the order in which columns are read. */
  readonly steps?: number;
  readonly order?: readonly number[];
  readonly backend?: Backend;
}

const SECONDS_PER_ROW = 2e-7;
const SECONDS_PER_MULTIPLY_ADD = 1.5e-10;
const EPOCHS_BEFORE_STOPPING = 50;

function featureSizesOf(columns: Table["columns"]): number[] {
  const sizes: number[] = [];
  columns.forEach(({ source }, at) => {
    if (source === columns[at - 1]?.source) sizes[sizes.length - 1]++;
    else sizes.push(1);
  });
  return sizes;
}

function inOrder<Column>(columns: readonly Column[], order?: readonly number[]): readonly Column[] {
  return order?.map((at) => columns[at]) ?? columns;
}

/** The columns of each step in turn come first, and then the fixed ones. */
function layoutOf({ columns }: Table): Pick<NetworkState, "featureSizes" | "steps" | "order"> {
  const byStep = groupBy(columns.keys(), (at) =>
    columns[at].type === "number" ? columns[at].step : undefined,
  );
  const fixed = byStep.get(undefined) ?? [];
  byStep.delete(undefined);
  const featureSizes = featureSizesOf(inOrder(columns, fixed));
  const steps = [...byStep.values()];
  if (steps.length === 0) return { featureSizes };
  const sizes = [...steps.map(({ length }) => length), ...featureSizes];
  return { featureSizes: sizes, steps: steps.length, order: [...steps.flat(), ...fixed] };
}

/** Makes a learner of a network, which is written once and serves for training, prediction and export. */
export function defineNetwork<Options extends z.ZodObject & z.ZodType<TrainingOptions>>(
  definition: NetworkDefinition<Options>,
): SpecHelper<"learner", Options> {
  const { network, work, tokenizes, ...about } = definition;
  const isTraining = (key: string): boolean => Object.hasOwn(trainingOptions.shape, key);
  const designOf = (options: TrainingOptions): Design<Options> =>
    Object.fromEntries(Object.entries(options).filter(([key]) => !isTraining(key))) as Design<Options>;
  function architectureOf(state: Omit<NetworkState<Options>, keyof TrainedNetwork>): Architecture {
    const { design, featureSizes, steps = 0, backend = "auto" } = state;
    const features = sumOf(featureSizes);
    const key = JSON.stringify([
      about.kind,
      design,
      tokenizes || steps > 0 ? featureSizes : features,
      steps,
      backend,
    ]);
    return { key, features, network: network(design, featureSizes, steps), backend };
  }

  /** The risks of fits that have one architecture, [fits, N]. */
  function graphOf(states: readonly NetworkState<Options>[], { columns }: GraphTable): Tensor {
    const members = states.length;
    const x = reshape(rowMatrixOf(inOrder(columns, states[0].order), "float32"), [1, columns.length, ANY]);
    const logits = architectureOf(states[0]).network(concat(Array(members).fill(x), 0), {
      parameter: ({ name, shape }) =>
        constant(joinArrays(states.map(({ weights }) => weights[name])), [members, ...shape]),
    });
    return sigmoid(cast(reshape(pooledLogits(logits), [members, ANY]), "float64"));
  }

  return defineLearner({
    ...about,

    seconds(options, { rows, columns }) {
      const epochs = Math.min(options.epochs, options.earlyStopping ? EPOCHS_BEFORE_STOPPING : Infinity);
      return epochs * rows * (SECONDS_PER_ROW + work(designOf(options), columns) * SECONDS_PER_MULTIPLY_ADD);
    },

    async fit(options, data, context, resampling): Promise<NetworkState<Options>> {
      const shape = { design: designOf(options), ...layoutOf(data.table), backend: context.backend };
      const ordered = (table: Table): Table => ({ ...table, columns: inOrder(table.columns, shape.order) });
      const sets = shape.order ? resampling.through(ordered) : resampling;
      const rows = shape.order ? sets.all() : data;
      return { ...shape, ...(await trainNetwork(architectureOf(shape), options, rows, context, sets)) };
    },

    describe: ({ history }) => ({ history }),

    async predict(state, table) {
      const columns = inOrder(numbersOf(table), state.order);
      const logits = await forward(architectureOf(state), { weights: state.weights, columns });
      return Float64Array.from(logits).map(logistic);
    },

    toGraph: (state, table) => reshape(graphOf([state], table), [ANY, 1]),
    toSharedGraph: (states, table) =>
      new Set(states.map((state) => architectureOf(state).key + state.order)).size === 1
        ? graphOf(states, table)
        : undefined,
  });
}
