import { type OutcomeType, outcomeTypeOf } from "@islet/core/outcomes";
import { binary } from "./binary/readers.ts";
import { event } from "./event/readers.ts";
import { levels } from "./levels/readers.ts";
import type { OutcomeReaders } from "./reader.ts";

const READERS: Readonly<Record<OutcomeType, OutcomeReaders>> = { binary, event, levels };

export const readerForTraining: OutcomeReaders["forTraining"] = (options) =>
  READERS[outcomeTypeOf(options)].forTraining(options);

export const readerForModel: OutcomeReaders["forModel"] = (saved, names, options) =>
  READERS[outcomeTypeOf(saved)].forModel(saved, names, options);
