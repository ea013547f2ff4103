import { InputError } from "@islet/core/errors";

/** By a message, since a timer waits at least 4 ms, and far longer in a hidden tab. */
export function nextTurn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  }).finally(() => port1.close());
}

export function loadTensorFlow(): never {
  throw new InputError("The tfjs back end needs Node.");
}
