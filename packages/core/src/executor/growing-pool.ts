// Work on a stream of items, here and, once it has proved slow, in other processes too.

import { availableCores, startHelper } from "#platform";
import type { Helper, WorkRequest } from "../specs/executor.ts";

export type Work<Item, Result> = (item: Item) => Promise<Result>;

/** Work that another process can take up: it loads `module`, and calls `open` once with what all items share. */
export interface WorkDefinition<Shared, Item, Result> {
  readonly name: string;
  readonly module: string;
  open(shared: Shared): Promise<Work<Item, Result>>;
}

const definitions = new Map<string, WorkDefinition<unknown, unknown, unknown>>();
let opened: Work<unknown, unknown> | undefined;

export function defineWork<Shared, Item, Result>(
  definition: WorkDefinition<Shared, Item, Result>,
): WorkDefinition<Shared, Item, Result> {
  definitions.set(definition.name, definition as WorkDefinition<unknown, unknown, unknown>);
  return definition;
}

/** What a helper does with each request. */
export async function handleRequest(request: WorkRequest): Promise<unknown> {
  if ("item" in request) {
    if (!opened) throw new Error("it ended early");
    return opened(request.item);
  }
  await import(request.module);
  opened = await definitions.get(request.name)?.open(request.shared);
  return undefined;
}

export interface GrowingPool<Item, Result> {
  /** Each item with its result, in order. `pack` gives the part of an item that the work needs. */
  map<Whole>(
    items: AsyncIterable<Whole> | Iterable<Whole>,
    pack: (whole: Whole) => Item,
  ): AsyncGenerator<[Whole, Result]>;
  close(): Promise<void>;
}

/** The processes double each time that so much work has been done here. Starting one takes about as long. */
const DOUBLING_SECONDS = 0.4;
/** A helper holds a second item, so that it need not wait while this process is busy. */
const ITEMS_PER_HELPER = 2;
const MOST_WAITING = 64;

/** `here` is the same work in this process. `jobs` counts this process too. */
export function createGrowingPool<Shared, Item, Result>(
  { name, module }: WorkDefinition<Shared, Item, Result>,
  shared: Shared,
  here: Work<Item, Result>,
  jobs = availableCores(),
): GrowingPool<Item, Result> {
  const helpers: Helper[] = [];
  const free: Helper[] = [];
  const created = performance.now();
  let seconds = 0;

  function growIfWorthwhile(): void {
    // Where making the items is what takes the time, sending them would only add to it.
    if (seconds < (performance.now() - created) / 2000) return;
    const wanted = Math.min(jobs, 2 ** Math.floor(seconds / DOUBLING_SECONDS));
    for (let count = 1 + helpers.length; count < wanted; count++) {
      const helper = startHelper(ITEMS_PER_HELPER);
      if (!helper) return;
      helpers.push(helper);
      // One that fails to start gets no work.
      helper.send({ name, module, shared }).then(
        () => free.push(...Array(ITEMS_PER_HELPER).fill(helper)),
        () => {},
      );
    }
  }

  async function doHere(item: Item): Promise<Result> {
    growIfWorthwhile();
    const started = performance.now();
    const result = await here(item);
    seconds += (performance.now() - started) / 1000;
    return result;
  }

  return {
    async *map<Whole>(items: AsyncIterable<Whole> | Iterable<Whole>, pack: (whole: Whole) => Item) {
      const waiting: { whole: Whole; result: Promise<Result>; isDone: boolean }[] = [];
      for await (const whole of items) {
        const helper = free.shift();
        const result = helper ? (helper.send({ item: pack(whole) }) as Promise<Result>) : doHere(pack(whole));
        const entry = { whole, result, isDone: false };
        waiting.push(entry);
        const settled = result
          .catch(() => {})
          .then(() => {
            entry.isDone = true;
            if (helper) free.push(helper);
          });
        if (!helper) await settled;
        while (waiting[0]?.isDone || waiting.length > MOST_WAITING) {
          const [first] = waiting.splice(0, 1);
          yield [first.whole, await first.result];
        }
      }
      for (const { whole, result } of waiting) yield [whole, await result];
    },
    async close() {
      await Promise.all(helpers.map((helper) => helper.close()));
    },
  };
}
