// The trees and linear scores of a saved model, which hold nearly all of its work.
import { PbfReader } from "pbf";
import { TYPE_CODES } from "../tensor/math.ts";
import { SEVERAL } from "../tensor/tensor.ts";
import { fieldsIn, textsIn } from "./protobuf.ts";
import { nodesBetween, type Port, portAt, type SavedGraph, type SavedNode } from "./saved-graph.ts";

export interface SavedTrees {
  readonly roots: readonly number[];
  /** For each branch. */
  readonly terms: readonly number[];
  readonly thresholds: Float32Array;
  readonly missingGoesLeft: readonly number[];
  /** For each branch, the left and then the right: a branch's number, or the complement (~) of a leaf's. */
  readonly children: readonly (readonly number[])[];
  readonly leaves: Float32Array;
}

/** One number for each row, made from `width` terms. */
export type Sum = { readonly width: number } & (
  | { readonly trees: SavedTrees }
  | { readonly slopes: Float64Array }
);

export interface SavedSum {
  readonly sum: Sum;
  /** The terms are [N, width] for trees, and [width, N] for slopes. With follow-up, the N rows come once for each period. */
  readonly terms: Port;
  readonly total: Port;
}

const [DIMENSIONS, DATA_TYPE, RAW_DATA, ATTRIBUTE, TENSOR, INTEGERS] = [1, 2, 9, 5, 5, 8];

const bytesIn = (message: Uint8Array, wanted: number): Uint8Array =>
  fieldsIn(message, (tag) => tag === wanted)[0][1];
/** A copy, which is aligned. */
const dataOf = (tensor: Uint8Array): ArrayBuffer => new Uint8Array(bytesIn(tensor, RAW_DATA)).buffer;

function integersIn(message: Uint8Array, wanted: number): number[] {
  return new PbfReader(message).readFields<number[]>((tag, list, pbf) => {
    if (tag === wanted) pbf.readPackedVarint(list);
  }, []);
}

function treesIn({ bytes }: SavedNode): Sum {
  const attributes = Object.fromEntries(
    fieldsIn(bytes, (tag) => tag === ATTRIBUTE).map(([, attribute]) => [textsIn(attribute, 1)[0], attribute]),
  );
  const list = (name: string): number[] => integersIn(attributes[name], INTEGERS);
  const floats = (name: string): Float32Array => new Float32Array(dataOf(bytesIn(attributes[name], TENSOR)));
  const terms = list("nodes_featureids");
  return {
    width: 1 + terms.reduce((most, term) => Math.max(most, term)),
    trees: {
      roots: list("tree_roots"),
      terms,
      thresholds: floats("nodes_splits"),
      missingGoesLeft: list("nodes_missing_value_tracks_true"),
      children: ["true", "false"].map((side) => {
        const isLeaf = list(`nodes_${side}leafs`);
        return list(`nodes_${side}nodeids`).map((id, branch) => (isLeaf[branch] ? ~id : id));
      }),
      leaves: floats("leaf_weights"),
    },
  };
}

function slopesIn(constant: Uint8Array | undefined): Sum | undefined {
  if (!constant || integersIn(constant, DATA_TYPE)[0] !== TYPE_CODES.float64) return undefined;
  const [rows, width, ...others] = integersIn(constant, DIMENSIONS);
  return rows === 1 && width && others.length === 0
    ? { width, slopes: new Float64Array(dataOf(constant)) }
    : undefined;
}

/** Those that lead to `output`, and whose terms come from no other trees or product. */
export function readSums(graph: SavedGraph, output: Port): SavedSum[] {
  const mixed = new Set<string>();
  return nodesBetween(graph, [], [output]).flatMap((node) => {
    const { op, from, to } = node;
    const isLate = from.some((name) => mixed.has(name));
    const mixes = ["TreeEnsemble", "MatMul", "Gemm"].includes(op);
    if (isLate || mixes) for (const name of to) mixed.add(name);
    if (isLate || !mixes || op === "Gemm") return [];
    const sum = op === "MatMul" ? slopesIn(graph.constants.get(from[0])) : treesIn(node);
    if (!sum) return [];
    const type = { type: "trees" in sum ? "float32" : "float64", shape: [SEVERAL, SEVERAL] } as const;
    return { sum, terms: portAt(from[from.length - 1], type), total: portAt(to[0], type) };
  });
}
