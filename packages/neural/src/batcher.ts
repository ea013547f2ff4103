import { cached } from "@islet/numeric";
import { nextTurn } from "#platform";

interface Waiting {
  readonly requests: unknown[];
  readonly results: Promise<unknown[]>;
}

const waiting = new Map<string, Waiting>();
let queue: Promise<unknown> = Promise.resolve();

/**
 * Joins the requests that concurrent fits make under one key into one call of `runAll`. This is how
 * networks train together whatever pipelines and ensembles stand above them, none of which knows of it.
 */
export async function batched<Request, Result>(
  key: string,
  request: Request,
  runAll: (requests: Request[]) => Promise<Result[]>,
): Promise<Result> {
  const batch = cached(waiting, key, (): Waiting => {
    const requests: Request[] = [];
    // Batches run one at a time, and each stays open until its turn comes.
    const results = queue.then(async () => {
      await nextTurn();
      waiting.delete(key);
      return runAll(requests);
    });
    queue = results.catch(() => {});
    return { requests, results };
  });
  const position = batch.requests.push(request) - 1;
  return (await batch.results)[position] as Result;
}
