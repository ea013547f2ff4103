import type { Network } from "./network.ts";

/** The same network, starting from given weights, so that a run can be set beside another library's. */
export function startingFrom(
  network: Network,
  weights: Readonly<Record<string, readonly number[]>>,
): Network {
  return (x, scope) =>
    network(x, {
      ...scope,
      parameter: (parameter) =>
        scope.parameter({ ...parameter, initial: (_, position) => weights[parameter.name][position] }),
    });
}
