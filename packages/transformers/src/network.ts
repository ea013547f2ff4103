// The FT-Transformer (Gorishniy and others, 2021), with ISA-FT's positional encodings and head as options.

import {
  add,
  concat,
  constant,
  filled,
  joinedLength,
  matmul,
  mul,
  relu,
  reshape,
  split,
  type Tensor,
} from "@islet/core/tensor";
import {
  dense,
  dropout,
  dropoutOption,
  fanIn,
  gelu,
  layerNorm,
  type Network,
  type Scope,
} from "@islet/neural";
import { math, sumOf } from "@islet/numeric";
import { z } from "zod";
import { attend, type Tokens } from "./attention.ts";

export const transformerDesign = z.object({
  size: z
    .enum(["small", "reference"])
    .default("small")
    .describe(
      "small is 2 blocks of width 32 with 4 heads; reference is the authors' 3 blocks of width 192 with 8",
    ),
  blocks: z.int().min(1).optional().describe("Blocks, in place of the size's"),
  width: z.int().min(2).optional().describe("A token's width, in place of the size's"),
  heads: z.int().min(1).optional().describe("Attention heads, in place of the size's"),
  attentionDropout: dropoutOption(0.2, "in attention"),
  dropout: dropoutOption(0.1, "in the feed-forward parts"),
  positions: z.boolean().default(false).describe("Add sinusoidal positional encodings"),
  head: z
    .enum(["linear", "gelu"])
    .default("linear")
    .describe("What reads the CLS token: one layer, or two GELU layers first"),
});
export type TransformerDesign = z.output<typeof transformerDesign>;

const SIZES = { small: { blocks: 2, width: 32, heads: 4 }, reference: { blocks: 3, width: 192, heads: 8 } };

export function dimensionsOf(design: TransformerDesign): typeof SIZES.small {
  const size = SIZES[design.size];
  const { blocks = size.blocks, width = size.width, heads = size.heads } = design;
  return { blocks, width, heads };
}

/** [width, tokens], as in "Attention Is All You Need". */
function positionalEncodings(width: number, tokens: number): Tensor {
  const values = new Float32Array(width * tokens).map((_, at) => {
    const unit = Math.floor(at / tokens);
    return (unit % 2 === 0 ? math.sin : math.cos)(
      (at % tokens) / math.pow(10_000, (unit - (unit % 2)) / width),
    );
  });
  return constant(values, [width, tokens]);
}

/** CLS, and then a token for each feature. A category's indicators pick its embedding; a number scales its own. */
function tokenize(
  x: Tensor,
  sizes: readonly number[],
  steps: number,
  width: number,
  positions: boolean,
  scope: Scope,
): Tokens {
  const [members, , patients] = x.shape;
  // Steps in time share one embedding, and differ by their biases.
  const repeats = Math.max(0, steps - 1);
  const embedded = sizes.slice(repeats);
  const count = sizes.length + 1;
  const initial = fanIn(width);
  const embeddings = scope.parameter({ name: "tokens.weight", shape: [width, sumOf(embedded)], initial });
  // Scaled up beside positional encodings, which would otherwise drown values that lie between 0 and 1.
  const weights = split(positions ? mul(embeddings, width) : embeddings, embedded, 2);
  const learned = scope.parameter({ name: "tokens.bias", shape: [width, count], initial });
  const biases = positions ? add(learned, positionalEncodings(width, count)) : learned;
  const features = split(x, sizes, 1).map((values, at) => matmul(weights[Math.max(0, at - repeats)], values));
  const withCls = concat([filled([members, width, patients], 0, x), ...features], 2);
  const unbiased = reshape(withCls, [members, width, count, patients]);
  const tokens = add(unbiased, reshape(biases, [members, width, count, 1]));
  return { values: reshape(tokens, [members, width, joinedLength(count, patients)]), count };
}

function clsOf({ values, count }: Tokens, patients: number): Tokens {
  const [members, width] = values.shape;
  const [cls] = split(reshape(values, [members, width, count, patients]), [1, count - 1], 2);
  return { values: reshape(cls, [members, width, patients]), count: 1 };
}

export function transformerNetwork(
  design: TransformerDesign,
  featureSizes: readonly number[],
  steps = 0,
): Network {
  const { blocks, width, heads } = dimensionsOf(design);
  const inner = Math.floor((width * 4) / 3);
  return (x, scope) => {
    const patients = x.shape[2];
    let tokens = tokenize(x, featureSizes, steps, width, design.positions, scope);
    for (let block = 0; block < blocks; block++) {
      const name = `block${block}`;
      // The first attention has no norm before it, and the last asks only for CLS.
      const keys =
        block === 0
          ? tokens
          : { ...tokens, values: layerNorm(tokens.values, scope, `${name}.attentionNorm`) };
      const [queries, residual] = [keys, tokens].map((all) =>
        block === blocks - 1 ? clsOf(all, patients) : all,
      );
      const attention = { heads, patients, dropout: design.attentionDropout };
      const attended = add(residual.values, attend(queries, keys, attention, scope, name));
      const normed = layerNorm(attended, scope, `${name}.feedNorm`);
      const gated = mul(
        dense(normed, inner, scope, `${name}.feed`),
        relu(dense(normed, inner, scope, `${name}.gate`)),
      );
      const fed = dense(dropout(gated, design.dropout, scope), width, scope, `${name}.back`);
      tokens = { values: add(attended, fed), count: residual.count };
    }

    const cls = layerNorm(tokens.values, scope, "head.norm");
    if (design.head === "linear") return dense(relu(cls), 1, scope, "head");
    // Equations 6 and 7 of the ISA-FT paper.
    const hidden = gelu(dense(gelu(dense(cls, width, scope, "head.first")), width, scope, "head.second"));
    return dense(dropout(hidden, design.dropout, scope), 1, scope, "head");
  };
}
