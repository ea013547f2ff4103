import type { Suite } from "../contest.ts";
import { tensorFlowJs } from "../javascript-peers.ts";
import { type Entry, modelContests, type Python, pipelineOf, sklearn } from "../models.ts";
import { pytorch, SCHEDULE, scheduleFor } from "../networks.ts";

const STACK = { members: 4, folds: 3 };

function stacked(network: Python): Python {
  const member = (seed: number): Python =>
    pipelineOf({ class: "steps.RandomColumns", share: 0.6, seed }, network);
  return sklearn("ensemble.StackingClassifier", {
    estimators: Array.from({ length: STACK.members }, (_, at) => [`member${at}`, member(at)]),
    ...{ final_estimator: network, passthrough: true, cv: STACK.folds },
  });
}

function recurrent(kind: string, sequence = "single"): Entry {
  const cell = kind.replace("rf-", "");
  const isStack = cell !== kind;
  return {
    name: sequence === "single" ? kind : `${kind}, a step for each column`,
    skips: sequence === "single" ? [] : isStack ? ["large", "wide"] : ["wide"],
    on(size) {
      const schedule = scheduleFor(size, 32);
      const whole = isStack ? stacked : (network: Python): Python => network;
      const keras = { class: "keras_networks.Trained", layer: "LSTM", units: 50, sequence, ...schedule };
      return {
        spec: { kind, sequence, ...schedule, earlyStopping: false, ...(isStack && STACK) },
        peers: {
          PyTorch: whole(pytorch("Recurrent", schedule, { cell, sequence })),
          Keras: size === "small" && cell === "lstm" ? whole(keras) : undefined,
        },
        scripts:
          kind === "lstm" && sequence === "single"
            ? tensorFlowJs("lstm", 50, schedule.epochs, schedule.batchSize)
            : {},
      };
    },
  };
}

export const suite: Suite = {
  title: "Recurrent networks",
  method: `${SCHEDULE} Each has 50 units. A random-feature ensemble has 4 members and 3 inner folds, which is 17 networks.`,
  contests: modelContests([
    ...["lstm", "bilstm", "gru", "rf-lstm", "rf-bilstm", "rf-gru"].map((kind) => recurrent(kind)),
    recurrent("lstm", "features"),
    recurrent("rf-lstm", "features"),
  ]),
};
