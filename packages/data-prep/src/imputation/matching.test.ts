import { createRandom, randomNormal, range } from "@islet/numeric";
import { expect, test } from "vitest";
import { donorsNear, matcherOf } from "./matching.ts";

test.each([1, 1000])(
  "leaving out far donors changes no draw, with predictions in steps of 1 / %d",
  (steps) => {
    const random = createRandom(steps);
    const predicted = new Float64Array(2020).map(() => Math.round(steps * randomNormal(random) ** 3) / steps);
    const [rows, wanted] = [range(2020).subarray(20), range(20)];
    const weights = predicted.map(random);
    const drawsFrom = (donors) => {
      const match = matcherOf({ rows: donors, weights }, predicted, createRandom(1));
      return range(2000).map((at) => match(predicted[wanted[at % 20]]));
    };
    const near = donorsNear(rows, predicted, wanted);
    expect(near.length).toBeLessThan(rows.length);
    expect(drawsFrom(near)).toEqual(drawsFrom(rows));
  },
);
