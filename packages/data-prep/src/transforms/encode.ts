import {
  type CategoryColumn,
  type Column,
  compareText,
  LEAST_CATEGORY_ROWS,
  levelCounts,
  type NumberColumn,
  sumOf,
} from "@islet/core";
import { ANY, constant, gather, operator, type Tensor } from "@islet/core/tensor";
import { z } from "zod";
import { defineColumnwise } from "./columnwise.ts";

const options = z.object({
  leastRows: z
    .int()
    .min(LEAST_CATEGORY_ROWS)
    .default(LEAST_CATEGORY_ROWS)
    .describe("Rarer categories are pooled"),
  mostCategories: z.int().min(2).default(40).describe("Beyond this many, the rarest are pooled"),
});

/** A row's slot is its level's position; the two slots after those are for any other category and for a gap. */
interface Encoding {
  readonly levels: readonly string[];
  /** Each output's value at each slot. */
  readonly outputs: readonly { readonly suffix: string; readonly values: Float32Array }[];
}

interface Vocabulary {
  readonly levels: string[];
  /** The training rows in each slot. */
  readonly counts: number[];
}

function vocabularyOf(
  { leastRows, mostCategories }: z.output<typeof options>,
  column: CategoryColumn,
): Vocabulary {
  const rowsAt = levelCounts(column);
  const common = column.levels
    .map((level, code) => ({ level, rows: rowsAt[code] }))
    .filter(({ rows }) => rows >= leastRows)
    .sort((a, b) => b.rows - a.rows || compareText(a.level, b.level))
    .slice(0, mostCategories)
    .sort((a, b) => compareText(a.level, b.level));
  const counts = common.map(({ rows }) => rows);
  const filled = sumOf(rowsAt);
  return {
    levels: common.map(({ level }) => level),
    counts: [...counts, filled - sumOf(counts), column.codes.length - filled],
  };
}

function apply({ levels, outputs }: Encoding, column: CategoryColumn): NumberColumn[] {
  const { codes, source } = column;
  const slotOfLevel = new Map(levels.map((level, slot) => [level, slot]));
  // Shifted by one, so that a gap's code of -1 comes first.
  const slots = [levels.length + 1, ...column.levels.map((level) => slotOfLevel.get(level) ?? levels.length)];
  return outputs.map(({ suffix, values: valueOfSlot }) => {
    const valueOfCode = Float32Array.from(slots, (slot) => valueOfSlot[slot]);
    const values = new Float32Array(codes.length);
    for (let row = 0; row < codes.length; row++) values[row] = valueOfCode[codes[row] + 1];
    return { type: "number", name: column.name + suffix, source, values, discrete: true };
  });
}

function toGraph({ levels, outputs }: Encoding, text: Tensor): Tensor[] {
  // ONNX cannot fold case, so the usual other spellings are listed too. A level's own comes last, and wins.
  const respellings = levels.flatMap((level, slot) => {
    const lower = level.toLowerCase();
    return [lower, level.toUpperCase(), lower.replace(/^./u, (first) => first.toUpperCase())].map(
      (key) => [key, slot] as const,
    );
  });
  const slots = new Map([
    ...respellings,
    ...levels.map((level, slot) => [level, slot] as const),
    ["", levels.length + 1],
  ]);
  const slot = operator(
    "ai.onnx.ml:LabelEncoder",
    [text],
    { type: "int64", shape: [ANY, 1] },
    {
      keys_strings: { strings: [...slots.keys()] },
      values_int64s: [...slots.values()],
      default_int64: levels.length,
    },
  );
  return outputs.map(({ values }) => gather(constant(values), slot));
}

const shared = {
  module: import.meta.url,
  options,
  actsOn: (column: Column): column is CategoryColumn => column.type === "category",
  apply,
  toGraph,
};

export const oneHot = defineColumnwise({
  ...shared,
  kind: "one-hot",
  summary: "An indicator for each category; a value that training never saw gets the average of them all",
  fit(settings, column): Encoding {
    const { levels, counts } = vocabularyOf(settings, column);
    const suffixes = [...levels, "(other)", "(missing)"].map((level) => ` = ${level}`);
    const seen = [...counts.keys()].filter((slot) => counts[slot] > 0);
    // Of two indicators, either says all.
    const outputs = seen.slice(seen.length > 2 ? 0 : 1).map((own) => ({
      suffix: suffixes[own],
      values: Float32Array.from(counts, (rows, slot) =>
        rows > 0 ? Number(slot === own) : counts[own] / sumOf(counts),
      ),
    }));
    return { levels, outputs };
  },
});

export const ordinal = defineColumnwise({
  ...shared,
  kind: "ordinal",
  summary: "Numbers the categories in order; a value that training never saw counts as the commonest",
  fit(settings, column): Encoding {
    const vocabulary = vocabularyOf(settings, column);
    const inOrder = vocabulary.levels.map((level, slot) => ({ level, rows: vocabulary.counts[slot] }));
    // Codes such as 2 and 10 go by value.
    if (inOrder.every(({ level }) => Number.isFinite(Number(level))))
      inOrder.sort((a, b) => Number(a.level) - Number(b.level));
    const counts = [...inOrder.map(({ rows }) => rows), ...vocabulary.counts.slice(-2)];
    const commonest = counts.indexOf(Math.max(...counts));
    const values = Float32Array.from(counts, (rows, slot) => (rows > 0 ? slot : commonest));
    return { levels: inOrder.map(({ level }) => level), outputs: [{ suffix: "", values }] };
  },
});
