import { setImmediate as nextTurn } from "node:timers/promises";

interface Waiting<Row> {
  readonly rows: readonly Row[];
  resolve(risks: number[]): void;
  reject(error: unknown): void;
}

/** Joins the requests that arrive together into one run of the model, which costs little more than one of them. */
export function batching<Row>(
  predict: (rows: readonly Row[]) => Promise<number[]>,
): (rows: readonly Row[]) => Promise<number[]> {
  const waiting: Waiting<Row>[] = [];
  let draining = false;

  async function answer(batch: readonly Waiting<Row>[]): Promise<void> {
    try {
      const risks = await predict(batch.flatMap(({ rows }) => rows));
      for (const { rows, resolve } of batch) resolve(risks.splice(0, rows.length));
    } catch (error) {
      // One caller's bad row must neither fail another's request nor appear in another's error.
      if (batch.length === 1) batch[0].reject(error);
      else for (const one of batch) await answer([one]);
    }
  }

  async function drain(): Promise<void> {
    draining = true;
    await nextTurn();
    while (waiting.length > 0) await answer(waiting.splice(0));
    draining = false;
  }

  return (rows) =>
    new Promise((resolve, reject) => {
      waiting.push({ rows, resolve, reject });
      if (!draining) void drain();
    });
}
