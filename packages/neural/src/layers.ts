import { add, concat, filled, matmul, type Tensor } from "@islet/core/tensor";
import { type Scope, uniform } from "./network.ts";

/** [members, inputs, patients] to [members, units, patients]. It starts as PyTorch's Linear does. */
export function dense(x: Tensor, units: number, scope: Scope, name: string): Tensor {
  const inputs = x.shape[1];
  const initial = uniform(1 / Math.sqrt(inputs));
  const weight = scope.parameter({ name: `${name}.weight`, shape: [units, inputs], initial, decays: true });
  const bias = scope.parameter({ name: `${name}.bias`, shape: [units, 1], initial, decays: false });
  return add(matmul(weight, x), bias);
}

/** Returns a function that appends a row of ones, so that a weight's last column is its bias. */
export function onesAppender(like: Tensor): (x: Tensor) => Tensor {
  const ones = filled(like.shape.with(1, 1), 1, like);
  return (x) => concat([x, ones], 1);
}
