import {
  type CategoryColumn,
  type Column,
  type Dataset,
  levelCounts,
  levelWeights,
  type NumberColumn,
} from "@islet/core";
import { rawTerm } from "@islet/core/fitting";
import { spellingsOf } from "@islet/core/model-file";
import { LEAST_PATIENTS, namedLevels } from "@islet/core/schema";
import { ANY, constant, gather, operator, type Tensor } from "@islet/core/tensor";
import { indexOfMaximum, sumOf } from "@islet/numeric";
import { z } from "zod";
import { defineColumnwise } from "./columnwise.ts";

const options = z.object({
  leastRows: z
    .int()
    .min(LEAST_PATIENTS)
    .default(LEAST_PATIENTS)
    .describe("Categories with fewer patients are pooled"),
  mostCategories: z.int().min(2).default(40).describe("Beyond this many, the rarest are pooled"),
});

/** A row's slot is its level's position; the two slots after those are for any other category and for a missing value. */
interface Encoding {
  readonly levels: readonly string[];
  /** Each output's value at each slot. */
  readonly outputs: readonly { readonly suffix: string; readonly values: Float32Array }[];
}

interface Vocabulary {
  readonly levels: string[];
  /** The weight of the training rows in each slot. */
  readonly counts: number[];
  /** Whether any training row is in each slot. A pool of a few patients has no count of its own. */
  readonly seen: boolean[];
}

function vocabularyOf(
  { leastRows, mostCategories }: z.output<typeof options>,
  column: CategoryColumn,
  { patients, weights }: Dataset,
): Vocabulary {
  const { named, rows } = namedLevels(column, patients, { least: leastRows, most: mostCategories, weights });
  const counts = [...rows, levelWeights(column, weights)[column.levels.length]];
  const hasPool = levelCounts(column).filter((count) => count > 0).length > named.length;
  return {
    levels: named.map((level) => column.levels[level]),
    counts,
    seen: counts.map((count, slot) => count > 0 || (slot === named.length && hasPool)),
  };
}

function apply({ levels, outputs }: Encoding, column: CategoryColumn): NumberColumn[] {
  const { codes, source } = column;
  const slotOfLevel = new Map(levels.map((level, slot) => [level, slot]));
  // Shifted by one, so that a missing value's code of -1 comes first.
  const slots = [levels.length + 1, ...column.levels.map((level) => slotOfLevel.get(level) ?? levels.length)];
  return outputs.map(({ suffix, values: valueOfSlot }) => {
    const valueOfCode = Float32Array.from(slots, (slot) => valueOfSlot[slot]);
    const values = new Float32Array(codes.length);
    for (let row = 0; row < codes.length; row++) values[row] = valueOfCode[codes[row] + 1];
    return { type: "number", name: column.name + suffix, source, values, discrete: true };
  });
}

/** Each row's slot. */
export function levelSlots(levels: readonly string[], text: Tensor): Tensor {
  // A level's exact spelling comes last, and wins.
  const respellings = levels.flatMap((level, slot) => spellingsOf(level).map((key) => [key, slot] as const));
  const slots = new Map([
    ...respellings,
    ...levels.map((level, slot) => [level, slot] as const),
    ["", levels.length + 1],
  ]);
  const attributes = {
    keys_strings: { strings: [...slots.keys()] },
    values_int64s: [...slots.values()],
    default_int64: levels.length,
  };
  return operator("ai.onnx.ml:LabelEncoder", [text], { type: "int64", shape: [ANY, 1] }, attributes);
}

function toGraph({ levels, outputs }: Encoding, text: Tensor): Tensor[] {
  const slot = levelSlots(levels, text);
  return outputs.map(({ values }) => gather(constant(values), slot));
}

const shared = {
  module: import.meta.url,
  options,
  sklearn: { leastRows: "min_frequency", mostCategories: "max_categories" },
  actsOn: (column: Column): column is CategoryColumn => column.type === "category",
  apply,
  toGraph,
};

export const oneHot = defineColumnwise({
  ...shared,
  options: options.extend({
    references: z
      .record(z.string(), z.string())
      .optional()
      .describe("For some columns, the level that gets no indicator"),
  }),
  kind: "one-hot",
  summary: "An indicator for each category; a value that training never saw gets the average of them all",
  fit(settings, column, data): Encoding {
    const { levels, counts, seen } = vocabularyOf(settings, column, data);
    const suffixes = [...levels, "(other)", "(missing)"].map((level) => ` = ${level}`);
    const slots = [...counts.keys()].filter((slot) => seen[slot]);
    // Of two indicators, either says all.
    const reference = levels.indexOf(settings.references?.[column.name] ?? "");
    const outputs = (
      reference < 0 ? slots.slice(slots.length > 2 ? 0 : 1) : slots.filter((slot) => slot !== reference)
    ).map((indicated) => ({
      suffix: suffixes[indicated],
      values: Float32Array.from(seen, (isSeen, slot) =>
        isSeen ? Number(slot === indicated) : counts[indicated] / sumOf(counts),
      ),
    }));
    return { levels, outputs };
  },
  terms: ({ levels, outputs }, { name }) =>
    outputs.map(({ suffix, values }) =>
      rawTerm(name + suffix, { type: "indicator", column: name, levels, values }),
    ),
});

export const ordinalCodes = defineColumnwise({
  ...shared,
  kind: "ordinal-codes",
  summary: "Numbers the categories in order; a value that training never saw counts as the commonest",
  fit(settings, column, data): Encoding {
    const vocabulary = vocabularyOf(settings, column, data);
    const inOrder = vocabulary.levels.map((level, slot) => ({ level, rows: vocabulary.counts[slot] }));
    // Codes such as 2 and 10 go by value.
    if (inOrder.every(({ level }) => Number.isFinite(Number(level))))
      inOrder.sort((a, b) => Number(a.level) - Number(b.level));
    const counts = [...inOrder.map(({ rows }) => rows), ...vocabulary.counts.slice(-2)];
    const commonest = indexOfMaximum(counts);
    const values = Float32Array.from(counts, (_, slot) => (vocabulary.seen[slot] ? slot : commonest));
    return { levels: inOrder.map(({ level }) => level), outputs: [{ suffix: "", values }] };
  },
});
