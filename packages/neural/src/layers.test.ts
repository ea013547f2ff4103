import { createContext, createDataset, fitLearner, numberColumn, predictRisks, takeRows } from "@islet/core";
import { conformanceCohort } from "@islet/core/conformance";
import { ANY, input } from "@islet/core/tensor";
import { createRandom, range, sumOf } from "@islet/numeric";
import { describe, expect, test } from "vitest";
import { expectToMatchPyTorch } from "../../../test/pytorch.ts";
import fixture from "../fixtures/pytorch.json";
import { compileLoop } from "./backends/loop.ts";
import { createDropouts, drawPicks } from "./dropout.ts";
import * as neural from "./index.ts";

const NETWORKS = { mlp: neural.mlpNetwork, tabm: neural.tabmNetwork };

describe.each(["wasm", "onnx", "tfjs"])("on %s", (backend) => {
  test.each(fixture.cases)("$design.kind has PyTorch's output and gradients", (one) =>
    expectToMatchPyTorch(neural, NETWORKS[one.design.kind](one.design), fixture, one, backend),
  );
});

test("dropout zeroes its share of values, keeps their mean, and treats units independently", async () => {
  const { picks, dropout } = createDropouts(16);
  const x = input([ANY, 2, 16]);
  const run = await compileLoop({ state: [], next: [], emitted: [dropout(x, 0.25)], sliced: [x, ...picks] });
  const steps = 2000;
  const sliced = [new Float32Array(steps * 32).fill(1), drawPicks([createRandom(1)], steps, 2)];
  const [masks] = (await run({ steps, members: 1, state: [], sliced })).emitted;
  const bothDropped = masks.filter((value, at) => at % 32 < 16 && value + masks[at + 16] === 0).length;
  expect(
    [masks.filter((value) => value === 0).length, sumOf(masks), 2 * bothDropped].map(
      (count) => count / masks.length,
    ),
  ).toEqual([0.25, 1, 0.0625].map((share) => expect.closeTo(share, 2)));
});

test("under batch norm, a last batch of one row trains, and padding takes no part", async () => {
  const data = takeRows(conformanceCohort("numbers", 65, 1), range(65));
  const fitted = await fitLearner(
    neural.mlp({ batchNorm: true, dropout: 0.3, epochs: 30, earlyStopping: false }),
    data,
    createContext(),
  );
  expect((await predictRisks(fitted, data.table)).every((risk) => risk > 0 && risk < 1)).toBe(true);
  expect(fitted.state.history.training.at(-1)).toBeLessThan(fitted.state.history.training[0]);

  // Every real row is the same, so any variance could come only from the padding.
  const same = createDataset(
    { rows: 40, columns: [numberColumn("x", Array(40).fill(2))] },
    range(40).map((row) => row % 2),
  );
  const { state } = await fitLearner(
    neural.mlp({ batchNorm: true, hidden: 3, epochs: 5, earlyStopping: false }),
    same,
  );
  expect([...state.weights["norm0.variance"]]).toEqual(Array(3).fill(expect.closeTo(0.9 ** 10, 4)));
});
