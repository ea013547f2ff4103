// Each layer maps [members, units, patients], and starts and behaves as PyTorch's does.

import {
  add,
  concat,
  constant,
  div,
  erf,
  filled,
  log,
  matmul,
  maximum,
  mul,
  relu,
  sigmoid,
  sign,
  sqrt,
  sub,
  sum,
  type Tensor,
} from "@islet/core/tensor";
import { fanIn, type Scope } from "./network.ts";

/** A product with no bias. */
export function linear(x: Tensor, units: number, scope: Scope, name: string): Tensor {
  const shape = [units, x.shape[1]];
  return matmul(
    scope.parameter({ name: `${name}.weight`, shape, initial: fanIn(x.shape[1]), decays: true }),
    x,
  );
}

export function dense(x: Tensor, units: number, scope: Scope, name: string): Tensor {
  const bias = { name: `${name}.bias`, shape: [units, 1], initial: fanIn(x.shape[1]) };
  return add(linear(x, units, scope, name), scope.parameter(bias));
}

/** Returns a function that appends a row of ones, so that a weight's last column is its bias. */
export function onesAppender(like: Tensor): (x: Tensor) => Tensor {
  const ones = filled(like.shape.with(1, 1), 1, like);
  return (x) => concat([x, ones], 1);
}

export function dropout(x: Tensor, rate: number, { training }: Scope): Tensor {
  return training && rate > 0 ? training.dropout(x, rate) : x;
}

export function gelu(x: Tensor): Tensor {
  return mul(mul(x, 0.5), add(erf(mul(x, Math.SQRT1_2)), 1));
}

const EPSILON = 1e-5;
const MOMENTUM = 0.1;

function perUnit(x: Tensor, scope: Scope, name: string, value: number): Tensor {
  return scope.parameter({ name, shape: [x.shape[1], 1], initial: () => value });
}

export function layerNorm(x: Tensor, scope: Scope, name: string): Tensor {
  const units = x.shape[1];
  const meanOf = (values: Tensor, factor = 1): Tensor =>
    matmul(constant(Array(units).fill(factor / units), [1, units]), values);
  const centred = add(x, meanOf(x, -1));
  const standard = mul(centred, div(1, sqrt(add(meanOf(mul(centred, centred)), EPSILON))));
  return add(mul(standard, perUnit(x, scope, `${name}.weight`, 1)), perUnit(x, scope, `${name}.bias`, 0));
}

export function batchNorm(x: Tensor, scope: Scope, name: string): Tensor {
  const [gain, shift] = [perUnit(x, scope, `${name}.weight`, 1), perUnit(x, scope, `${name}.bias`, 0)];
  const runningMean = perUnit(x, scope, `${name}.mean`, 0);
  const runningVariance = perUnit(x, scope, `${name}.variance`, 1);
  const normalised = (mean: Tensor, variance: Tensor): Tensor => {
    const scale = div(gain, sqrt(add(variance, EPSILON)));
    return add(mul(x, scale), sub(shift, mul(mean, scale)));
  };
  if (!scope.training) return normalised(runningMean, runningVariance);

  const { rowShares, assign } = scope.training;
  const mean = matmul(x, rowShares);
  // From the mean square, which spares two passes. The units' inputs are near zero, so little cancels.
  const variance = relu(sub(matmul(mul(x, x), rowShares), mul(mean, mean)));
  // 1 - 1 / rows. A batch of one row has no variance, and leaves the running figures alone.
  const freedom = sub(1, sum(mul(rowShares, rowShares), 1));
  const toward = (running: Tensor, value: Tensor): Tensor =>
    add(running, mul(sub(value, running), mul(sign(freedom), MOMENTUM)));
  assign(runningMean, toward(runningMean, mean));
  assign(runningVariance, toward(runningVariance, div(variance, maximum(freedom, 0.5))));
  return normalised(mean, variance);
}

/** The logit of the heads' mean risk, [members, 1, patients]. */
export function pooledLogits(logits: Tensor): Tensor {
  if (logits.shape[1] === 1) return logits;
  const logOfSum = (x: Tensor): Tensor => log(add(sum(sigmoid(x), 1), 1e-12));
  return sub(logOfSum(logits), logOfSum(mul(logits, -1)));
}
