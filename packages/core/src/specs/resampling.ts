// The inner splits that a learner is handed.

import type { Dataset } from "../dataset.ts";
import type { Table } from "../table.ts";

export interface Fold {
  readonly training: Dataset;
  readonly heldOut: Dataset;
}

export interface Resampling {
  /** All the training rows. */
  all(): Dataset;
  /** Stratified folds, though no more than hold out `enough` rows in all. There are none if only one patient has an outcome. */
  folds(count: number, enough?: number): Fold[];
  /** One fold that holds out this share, if the rarer outcome has patients enough. */
  holdOut(share: number): Fold | undefined;
  /** The same sets after a change that treats each row alone, which is then made only once if it can be. */
  through(change: (table: Table) => Table): Resampling;
}
