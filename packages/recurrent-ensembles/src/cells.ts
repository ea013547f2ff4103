// Each cell reads a sequence of [members, inputs, patients] and returns its last state, [members, units, patients].
// Weights start uniform, as in PyTorch; the paper used Keras, whose recurrent weights start orthogonal.

import { add, concat, matmul, mul, sigmoid, split, sub, type Tensor, tanh } from "@islet/core/tensor";
import { fanIn, onesAppender, type Scope } from "@islet/neural";

export type Cell = (steps: readonly Tensor[], units: number, scope: Scope, name: string) => Tensor;

function weight(scope: Scope, name: string, units: number, gates: number, columns: number): Tensor {
  return scope.parameter({ name, shape: [gates * units, columns], initial: fanIn(units), decays: true });
}

export const lstmCell: Cell = (steps, units, scope, name) => {
  const [first, ...rest] = steps.map(onesAppender(steps[0]));
  // The state starts at zero, so a lone step needs neither a forget gate nor recurrent weights.
  const gates = rest.length === 0 ? 3 : 4;
  const fromInput = weight(scope, `${name}.input`, units, gates, first.shape[1]);
  const [input, candidate, output] = split(matmul(fromInput, first), gates, 1);
  let memory = mul(sigmoid(input), tanh(candidate));
  let state = mul(sigmoid(output), tanh(memory));
  if (rest.length === 0) return state;

  // One product gives all four gates, from the input, the bias and the state.
  const weights = concat([fromInput, weight(scope, `${name}.state`, units, 4, units)], 2);
  for (const x of rest) {
    const [input, candidate, output, forget] = split(matmul(weights, concat([x, state], 1)), 4, 1);
    memory = add(mul(sigmoid(forget), memory), mul(sigmoid(input), tanh(candidate)));
    state = mul(sigmoid(output), tanh(memory));
  }
  return state;
};

export const bilstmCell: Cell = (steps, units, scope, name) => {
  const forward = lstmCell(steps, units, scope, `${name}.forward`);
  const backward = lstmCell(steps.toReversed(), units, scope, `${name}.backward`);
  return concat([forward, backward], 1);
};

/** The reset gate acts after the recurrent product, as in both PyTorch and Keras. */
export const gruCell: Cell = (steps, units, scope, name) => {
  const withOnes = onesAppender(steps[0]);
  const [first, ...rest] = steps.map(withOnes);
  const gatesFromInput = weight(scope, `${name}.gates.input`, units, 2, first.shape[1]);
  const candidateFromInput = weight(scope, `${name}.candidate.input`, units, 1, first.shape[1]);
  const stateBias = weight(scope, `${name}.candidate.bias`, units, 1, 1);
  const [reset, keep] = split(sigmoid(matmul(gatesFromInput, first)), 2, 1);
  let state = mul(sub(1, keep), tanh(add(matmul(candidateFromInput, first), mul(reset, stateBias))));
  if (rest.length === 0) return state;

  const gateWeights = concat([gatesFromInput, weight(scope, `${name}.gates.state`, units, 2, units)], 2);
  const stateWeights = concat([weight(scope, `${name}.candidate.state`, units, 1, units), stateBias], 2);
  for (const x of rest) {
    const [reset, keep] = split(sigmoid(matmul(gateWeights, concat([x, state], 1))), 2, 1);
    const recalled = mul(reset, matmul(stateWeights, withOnes(state)));
    const candidate = tanh(add(matmul(candidateFromInput, x), recalled));
    state = add(candidate, mul(keep, sub(state, candidate)));
  }
  return state;
};
