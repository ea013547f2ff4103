import type { Card, Labels } from "@islet/core/schema";
import type { Estimate } from "@islet/numeric";

/** What a model file says of its development. No time goes in, so that one seed gives the same bytes. */
export interface Development {
  readonly rows: number;
  readonly positives: number;
  readonly patients?: number;
  readonly positivePatients?: number;
  readonly groupColumn?: string;
  readonly weightColumn?: string;
  readonly clusterColumn?: string;
  readonly strataColumn?: string;
  readonly countColumn?: string;
  /** The condition that rows had to meet. */
  readonly where?: string;
  readonly card?: Card;
  readonly model: string;
  readonly summary?: string;
  /** Where each measurement of `subgroup` was cut. */
  readonly cuts?: Readonly<Record<string, readonly number[]>>;
  /** Display names, also of the columns that the model does not use. */
  readonly labels?: Labels;
  readonly metrics?: Readonly<Record<string, Estimate>>;
}
