import type { Suite } from "../contest.ts";
import { type Entry, modelContests, sklearn } from "../models.ts";
import { pytorch, SCHEDULE, type Schedule, scheduleFor } from "../networks.ts";
import type { Size } from "../tables.ts";

const TRAINING = { learningRate: 1e-3, earlyStopping: false };
const SMALL = { blocks: 2, width: 32, heads: 4 };

function transformer(design: typeof SMALL, skips: Entry["skips"]): Entry {
  return {
    name: `ft-transformer, ${design.blocks} × ${design.width}`,
    skips,
    on: (size) => ({
      spec: { kind: "ft-transformer", ...design, ...scheduleFor(size, 64), ...TRAINING },
      peers: { PyTorch: pytorch("Transformer", scheduleFor(size, 64), design) },
    }),
  };
}

/** After the usual 5 epochs on the wide table, neither side has learned much, and luck decides. */
const scheduleForIsa = (size: Size): Schedule => ({
  ...scheduleFor(size, 64),
  ...(size === "wide" && { epochs: 15 }),
});

const isaFt: Entry = {
  name: "isa-ft",
  unscaled: true,
  on: (size) => ({
    spec: {
      kind: "isa-ft",
      selector: { kind: "anova", k: 8 },
      recalibrate: false,
      ...scheduleForIsa(size),
      ...TRAINING,
    },
    peers: {
      PyTorch: {
        class: "imblearn.pipeline.make_pipeline",
        arguments: [
          sklearn("feature_selection.SelectKBest", { k: 8 }),
          { class: "steps.RemoveOutliers", rule: "sigma" },
          sklearn("preprocessing.MinMaxScaler"),
          pytorch("Transformer", scheduleForIsa(size), { ...SMALL, isa: true }),
        ],
      },
    },
  }),
};

export const suite: Suite = {
  title: "Transformers",
  method: `${SCHEDULE} Sizes are blocks × width. \`isa-ft\` selects 8 columns by ANOVA here, since Boruta has rows of its own, and runs 15 epochs on the wide table. Attention among 1,000 columns is left out.`,
  contests: modelContests([
    transformer(SMALL, ["wide"]),
    transformer({ blocks: 3, width: 64, heads: 8 }, ["large", "wide"]),
    isaFt,
  ]),
};
