import type { Python } from "./models.ts";
import type { Size } from "./tables.ts";

export interface Schedule {
  readonly epochs: number;
  readonly batchSize: number;
}

export function scheduleFor(size: Size, batchSize: number): Schedule {
  return {
    epochs: { small: 20, medium: 3, large: 1, wide: 5 }[size],
    batchSize: size === "large" ? 256 : batchSize,
  };
}

export const SCHEDULE =
  "Networks run 20, 3, 1 and 5 epochs on the small, medium, large and wide tables, with no early stopping, and in batches of 256 on the large.";

/** A class of peers/networks.py, trained by fused Adam. */
export function pytorch(module: string, schedule: Schedule, design: object = {}): Python {
  return { class: "networks.Trained", module, design, ...schedule };
}
