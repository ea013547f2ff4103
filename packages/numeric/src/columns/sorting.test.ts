import { expect, test } from "vitest";
import { ascendingOrder } from "./sorting.ts";

test.each([1, 1e-5, 1e-12])("values %d apart are put in order, and ties keep theirs", (gap) => {
  for (const centres of [[1], [-3, 0, 1], [1, 1.001]]) {
    const values = Float64Array.from(
      { length: 900 },
      (_, at) => centres[at % centres.length] + (gap * ((at * 37) % 101)) / 30,
    );
    expect([...ascendingOrder(values)]).toEqual([...values.keys()].sort((a, b) => values[a] - values[b]));
  }
});
