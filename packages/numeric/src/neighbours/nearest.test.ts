import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../arrays.ts";
import { createRandom, randomBelow, randomNormal } from "../random.ts";
import { nearestNeighbours } from "./nearest.ts";

test("the tree finds what a full search finds, ties included", () => {
  const sizes = fc.record({
    rows: fc.integer({ min: 1, max: 400 }),
    width: fc.integer({ min: 1, max: 19 }),
    coarse: fc.boolean(),
    seed: fc.nat(),
  });
  const property = fc.property(sizes, ({ rows, width, coarse, seed }) => {
    const random = createRandom(seed);
    const draw = (length) =>
      Array.from({ length: width }, () =>
        new Float32Array(length).map(() => (coarse ? randomBelow(random, 3) : randomNormal(random))),
      );
    const [columns, queries] = [draw(rows), draw(8)];
    // One far row leaves the rounded coordinates of the others nearly equal.
    if (seed % 3 === 0) columns[0][0] = 1e5;
    const count = Math.min(rows, 1 + (seed % 12));
    const found = nearestNeighbours(columns, queries, count);
    for (let query = 0; query < 8; query++) {
      const squared = (row) =>
        columns.reduce((sum, values, at) => sum + (values[row] - queries[at][query]) ** 2, 0);
      const distances = Array.from(range(rows), (row) => Math.fround(squared(row)));
      const nearest = [...range(rows)].sort((a, b) => distances[a] - distances[b]).slice(0, count);
      expect([...found.rows.subarray(query * count, (query + 1) * count)]).toEqual(nearest);
      expect(found.distances[query * count]).toBe(distances[nearest[0]]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});
