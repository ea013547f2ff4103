import { defineLearner, fitLearner } from "@islet/core";
import { conformanceCohort } from "@islet/core/conformance";
import { ConvergenceError, logistic, logOdds, prevalenceOf } from "@islet/numeric";
import { expect, test } from "vitest";
import { z } from "zod";
import { tuned } from "./index.ts";

const fits = [];
/** Its risk is the prevalence only at shift 0.3, scale 0.01, count 4 and colour "green". */
const bowl = defineLearner({
  kind: "bowl",
  summary: "",
  options: z.object({
    shift: z.number().default(0.3),
    scale: z.number().positive().default(0.01),
    count: z.int().default(4),
    colour: z.string().default("green"),
  }),
  space: { count: { type: "integer", low: 2, high: 5 }, colour: { choices: ["red", "green", "blue"] } },
  fit(options, data) {
    fits.push(JSON.stringify([options, data.groups.join()]));
    const { shift, scale, count, colour } = options;
    if (colour === "black") throw new ConvergenceError("It ran away");
    const miss =
      Math.abs(shift - 0.3) +
      Math.abs(Math.log10(scale) + 2) / 3 +
      Math.abs(count - 4) / 4 +
      Number(colour !== "green") / 2;
    return logistic(logOdds(prevalenceOf(data)) + 0.2 + miss);
  },
  predict: (risk, { rows }) => new Float64Array(rows).fill(risk),
  toGraph: (_, { zeros }) => zeros,
});
const data = conformanceCohort("numbers", 120, 1);
const space = {
  shift: { type: "real", low: -1, high: 1 },
  scale: { type: "log", low: 1e-4, high: 100 },
  count: { type: "integer", low: 1, high: 9 },
  colour: { choices: ["red", "green", "blue"] },
};

test("a grid tries every combination of the learner's own space", async () => {
  const { chosen, trials } = (await fitLearner(tuned({ learner: bowl() }), data)).state;
  expect(trials).toHaveLength(12);
  expect(chosen).toEqual({ "bowl.count": 4, "bowl.colour": "green" });
});

test("a grid spaces a logarithmic range evenly, ends included", async () => {
  const { trials } = (await fitLearner(tuned({ learner: bowl(), space: { scale: space.scale } }), data))
    .state;
  expect(trials.map(({ choice }) => choice.scale)).toEqual([1e-4, 0.01, 1, 100]);
});

test.each(["genetic", "swarm"])(
  "%s search finds the optimum of a mixed space, and refits no repeat",
  async (method) => {
    fits.length = 0;
    const { chosen, trials } = (
      await fitLearner(tuned({ learner: bowl(), method, space, population: 24, generations: 30 }), data)
    ).state;
    expect(chosen).toEqual({
      shift: expect.closeTo(0.3, 1),
      scale: expect.closeTo(0.01, 2),
      count: 4,
      colour: "green",
    });
    expect(new Set(fits).size).toBe(fits.length);
    expect(fits).toHaveLength(3 * trials.length + 1);
  },
);

test("a space that cannot work is refused before any fit", () => {
  expect(() => tuned({ learner: bowl(), space: { size: space.count } })).toThrow('cannot search "size"');
  expect(() => tuned({ learner: bowl(), space: { scale: space.shift } })).toThrow('bowl, option "scale"');
  expect(() => tuned({ learner: bowl(), space: { scale: { ...space.scale, low: 0 } } })).toThrow("space");
  expect(() => tuned({ learner: "prevalence" })).toThrow("no option of prevalence left to tune");
});

test("a trial that does not converge is never chosen, and stops no other", async () => {
  const search = (choices) =>
    fitLearner(tuned({ learner: bowl(), method: "grid", space: { colour: { choices } } }), data);
  expect((await search(["black", "red"])).state.chosen).toEqual({ colour: "red" });
  await expect(search(["black"])).rejects.toThrow("did not converge");
});
