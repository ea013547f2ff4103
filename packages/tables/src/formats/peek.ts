/** The first `length` or more items of a stream, and the whole stream again. `regroup` may join those first chunks in it. */
export async function peek<Chunk extends { readonly length: number }>(
  chunks: AsyncIterable<Chunk>,
  length: number,
  regroup = (head: Chunk[]): Chunk[] => head,
): Promise<[head: Chunk[], all: AsyncIterable<Chunk>]> {
  const iterator = chunks[Symbol.asyncIterator]();
  const head: Chunk[] = [];
  for (let seen = 0; seen < length; ) {
    const { done, value } = await iterator.next();
    if (done) break;
    head.push(value);
    seen += value.length;
  }
  async function* all(): AsyncGenerator<Chunk> {
    try {
      yield* regroup(head);
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, all()];
}
