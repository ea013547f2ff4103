// How the patients were sampled, where that was not one at a time from one population.
import { take } from "@islet/numeric";

/** All but `absent` have an entry for each row. */
export interface Sampling {
  /** Numbered across strata. A dataset's groups hold whole clusters. Absent if there are only strata. */
  readonly clusters?: Int32Array;
  /** From 0. All are 0 if there are only clusters. */
  readonly strata: Int32Array;
  /** For each stratum, the units that were sampled and have no row in the study, as when only adults are kept. */
  readonly absent: Int32Array;
  /** What the dataset's groups would be with no clusters. */
  readonly groups: Int32Array;
}

export function takeSampling({ clusters, strata, absent, groups }: Sampling, rows: Int32Array): Sampling {
  return {
    clusters: clusters && take(clusters, rows),
    strata: take(strata, rows),
    absent,
    groups: take(groups, rows),
  };
}
