import { setImmediate as nextTurn } from "node:timers/promises";

interface Waiting<Row, Answer> {
  readonly rows: readonly Row[];
  resolve(answers: Answer[]): void;
  reject(error: unknown): void;
}

/** Joins the requests that arrive together into one run of the model, which costs little more than one of them. */
export function batching<Row, Answer>(
  predict: (rows: readonly Row[]) => Promise<Answer[]>,
): (rows: readonly Row[]) => Promise<Answer[]> {
  const waiting: Waiting<Row, Answer>[] = [];
  let draining = false;

  async function answer(batch: readonly Waiting<Row, Answer>[]): Promise<void> {
    try {
      const answers = await predict(batch.flatMap(({ rows }) => rows));
      for (const { rows, resolve } of batch) resolve(answers.splice(0, rows.length));
    } catch (error) {
      // One caller's bad row must neither fail another's request nor appear in another's error.
      if (batch.length === 1) batch[0].reject(error);
      else for (const request of batch) await answer([request]);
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
