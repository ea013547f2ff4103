import { expect } from "vitest";
import {
  createContext,
  createDataset,
  logistic,
  numberColumn,
  numbersOf,
} from "../packages/core/dist/index.js";

/** Checks a network's output and gradients against one case of reference.py. `neural` is that package's entry. */
export async function expectToMatchPyTorch(
  neural,
  network,
  { columns, labels },
  { design, start, risks, end },
  backend,
) {
  const data = createDataset(
    { rows: labels.length, columns: columns.map((values, at) => numberColumn(`x${at}`, values)) },
    labels,
  );
  const architecture = {
    key: JSON.stringify([design, backend]),
    features: columns.length,
    network: neural.startingFrom(network, start),
    backend,
  };
  const weights = Object.fromEntries(
    Object.entries(start).map(([name, values]) => [name, Float32Array.from(values)]),
  );
  const logits = await neural.forward(architecture, { weights, columns: numbersOf(data.table) });
  expect(Array.from(logits, logistic)).toEqual(risks.map((risk) => expect.closeTo(risk, 5)));

  const options = neural.trainingOptions.parse({
    optimizer: "sgd",
    learningRate: 1,
    epochs: 1,
    earlyStopping: false,
  });
  const trained = await neural.trainNetwork(architecture, options, data, createContext());
  expect(Object.keys(trained.weights).sort()).toEqual(Object.keys(end).sort());
  for (const [name, values] of Object.entries(end)) {
    expect([...trained.weights[name]], name).toEqual(values.map((value) => expect.closeTo(value, 4.5)));
  }
}
