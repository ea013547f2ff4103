import type { Suite } from "../contest.ts";
import { tensorFlowJs } from "../javascript-peers.ts";
import { type Entry, modelContests, sklearn } from "../models.ts";
import { pytorch, SCHEDULE, scheduleFor } from "../networks.ts";

const mlp: Entry = {
  name: "mlp",
  on(size) {
    const schedule = scheduleFor(size, 32);
    const { epochs, batchSize } = schedule;
    return {
      spec: { kind: "mlp", ...schedule, earlyStopping: false },
      peers: {
        "scikit-learn": sklearn("neural_network.MLPClassifier", {
          max_iter: epochs,
          batch_size: batchSize,
          n_iter_no_change: epochs,
          alpha: 0,
        }),
        PyTorch: pytorch("Mlp", schedule, { widths: [100] }),
        Keras:
          size === "small"
            ? { class: "keras_networks.Trained", layer: "Dense", units: 100, ...schedule }
            : undefined,
      },
      scripts: tensorFlowJs("dense", 100, epochs, batchSize),
    };
  },
};

const tabm: Entry = {
  name: "tabm",
  on: (size) => ({
    spec: { kind: "tabm", ...scheduleFor(size, 64), learningRate: 1e-3, earlyStopping: false },
    peers: { PyTorch: pytorch("TabM", scheduleFor(size, 64)) },
  }),
};

function committee(name: string, cascades: boolean): Entry {
  return {
    name,
    on(size) {
      const schedule = scheduleFor(size, 128);
      const members = size === "large" ? 20 : 100;
      const peerOf = (together: boolean): ReturnType<typeof pytorch> => ({
        class: cascades ? "networks.Cascade" : "networks.Committee",
        ...{ members, together, ...schedule },
      });
      return {
        // Patience as long as the run: the cascade's second stage always holds rows out.
        spec: { kind: name, members, ...schedule, patience: schedule.epochs },
        peers: {
          "PyTorch, batched by hand": peerOf(true),
          PyTorch: size === "small" ? peerOf(false) : undefined,
        },
      };
    },
  };
}

export const suite: Suite = {
  title: "Networks",
  method: `${SCHEDULE} \`mlp\` has 100 units. The ensemble and the cascade have 100 improved networks, or 20 on the large table.`,
  contests: modelContests([mlp, tabm, committee("nn-ensemble", false), committee("nn-cascade", true)]),
};
