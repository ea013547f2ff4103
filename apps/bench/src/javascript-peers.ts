// ml.js and TensorFlow.js, each loaded only in the process that runs it.
import { createRequire } from "node:module";
import { type Dataset, numbersOf } from "@islet/core";
import { auc } from "@islet/numeric";
import type { Work } from "./contest.ts";

const require = createRequire(import.meta.url);

/** A rival in JavaScript. */
export type Script = (training: Dataset, testing: Dataset) => Promise<Work>;
type Rows = number[][];

function rowsOf({ table }: Dataset): Rows {
  const columns = numbersOf(table);
  return Array.from({ length: table.rows }, (_, row) => columns.map((values) => values[row]));
}

/** `load` gets the library and returns its fit, which returns a function from rows to scores. */
function rival(
  load: () => (x: Rows, y: number[]) => Promise<(x: Rows) => ArrayLike<number>>,
  lazy = false,
): Script {
  return async (training, testing): Promise<Work<(x: Rows) => ArrayLike<number>>> => {
    const [fit, x, y, asked] = [load(), rowsOf(training), [...training.labels], rowsOf(testing)];
    return {
      async work() {
        const scores = await fit(x, y);
        if (lazy) scores(asked);
        return scores;
      },
      score: (scores) => auc(testing.labels, Float64Array.from(scores(asked))),
    };
  };
}

/** Most of ml.js gives classes and not risks, which lowers its AUC. */
function trained(library: string, name: string, options?: object): Script {
  return rival(() => {
    const Model = require(library)[name];
    return async (x, y) => {
      const model = new Model(options);
      model.train(x, y);
      return (rows) => model.predict(rows);
    };
  });
}

export const mlJs = {
  naiveBayes: trained("ml-naivebayes", "GaussianNB"),
  tree: trained("ml-cart", "DecisionTreeClassifier", { maxDepth: 8, minNumSamples: 10 }),
  forest: trained("ml-random-forest", "RandomForestClassifier", {
    nEstimators: 100,
    maxFeatures: 3,
    noOOB: true,
  }),
  knn: rival(() => {
    const Knn = require("ml-knn");
    return async (x, y) => {
      const model = new Knn(x, y, { k: 15 });
      return (rows) => model.predict(rows);
    };
  }, true),
  logistic: rival(() => {
    const [Logistic, { Matrix }] = [require("ml-logistic-regression"), require("ml-matrix")];
    const withOnes = (rows: Rows): unknown => new Matrix(rows.map((row) => [1, ...row]));
    return async (x, y) => {
      const model = new Logistic({ numSteps: 100, learningRate: 5e-3 });
      model.train(withOnes(x), Matrix.columnVector(y));
      return (rows) => model.classifiers[0].testScores(withOnes(rows)).map((risk: number) => 1 - risk);
    };
  }),
};

/** scripts/tfjs-node.sh puts the native build on the path. */
const TFJS = process.env.NODE_PATH?.includes(".peers-tfjs") ? "tfjs-node" : "tfjs";

export function tensorFlowJs(
  layer: "dense" | "lstm",
  units: number,
  epochs: number,
  batchSize: number,
): Record<string, Script> {
  const prepare = rival(() => {
    const tf: typeof import("@tensorflow/tfjs") = require(`@tensorflow/${TFJS}`);
    tf.enableProdMode();
    const tensorOf = (rows: Rows): ReturnType<typeof tf.tensor> =>
      tf.tensor(layer === "lstm" ? rows.map((row) => [row]) : rows);
    return async (x, y) => {
      const shape = { units, inputShape: tensorOf(x).shape.slice(1) };
      const first =
        layer === "lstm" ? tf.layers.lstm(shape) : tf.layers.dense({ ...shape, activation: "relu" });
      const model = tf.sequential({ layers: [first, tf.layers.dense({ units: 1, activation: "sigmoid" })] });
      model.compile({ optimizer: "adam", loss: "binaryCrossentropy" });
      await model.fit(tensorOf(x), tf.tensor(y), { epochs, batchSize, verbose: 0 });
      return (rows) => (model.predict(tensorOf(rows)) as ReturnType<typeof tensorOf>).dataSync();
    };
  });
  return { [TFJS]: prepare };
}
