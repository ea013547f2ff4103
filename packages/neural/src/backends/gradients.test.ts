import * as M from "@islet/core/tensor";
import * as S from "@islet/core/tensor";
import { ANY, GRADIENT_RULES, gradients, input, nodesOf, sizeOf } from "@islet/core/tensor";
import { createRandom } from "@islet/numeric";
import { describe, expect, test } from "vitest";
import { compileLoop } from "./loop.ts";

const MEMBERS = 2;
const STEP = 1e-2;
const block = [ANY, 3, 4];

/** Each case is its inputs' shapes and a function of them. Inputs lie in [0.5, 1.5]. */
const CASES = {
  add: [[block, block], M.add],
  "add a column": [[block, [ANY, 3, 1]], M.add],
  "subtract a row": [[block, [ANY, 1, 4]], M.sub],
  "multiply, both broadcast": [
    [
      [ANY, 3, 1],
      [ANY, 1, 4],
    ],
    M.mul,
  ],
  divide: [[block, [ANY, 1, 1]], M.div],
  "square root": [[block], M.sqrt],
  exp: [[block], M.exp],
  log: [[block], M.log],
  sigmoid: [[block], (x) => M.sigmoid(M.sub(x, 1))],
  tanh: [[block], (x) => M.tanh(M.sub(1, x))],
  relu: [[block], (x) => M.add(M.relu(x), M.relu(M.sub(0, x)))],
  "leaky relu": [[block], (x) => M.add(M.leakyRelu(x, 0.1), M.leakyRelu(M.sub(0, x), 0.3))],
  erf: [[block], M.erf],
  softmax: [[[ANY, 2, 3, 4]], (x) => M.softmax(M.mul(x, 2))],
  matmul: [[block, [ANY, 4, 5]], M.matmul],
  "matmul of transposes": [[block, [ANY, 5, 3]], (a, b) => M.matmul(S.transpose(a), S.transpose(b))],
  "matmul, broadcast": [
    [
      [ANY, 1, 3, 4],
      [ANY, 2, 4, 2],
    ],
    M.matmul,
  ],
  "a weight used three times": [
    [[ANY, 3, 3], block],
    (w, x) => M.mul(M.matmul(w, M.tanh(M.mul(M.matmul(w, M.matmul(w, x)), 0.1))), 1),
  ],
  permute: [[[ANY, 2, 3, 4]], (x) => S.permute(x, [0, 3, 1, 2])],
  reshape: [[block], (x) => S.reshape(x, [ANY, 2, 6])],
  concat: [[block, [ANY, 2, 4]], (a, b) => S.concat([a, b, a], 1)],
  "split, with a part unused": [[block], (x) => M.mul(S.split(x, [1, 2, 1], 2)[0], S.split(x, 4, 2)[3])],
  "sum of the last axis": [[block], (x) => S.sum(x, -1)],
  "sum of an inner axis": [[[ANY, 2, 3, 4]], (x) => S.sum(x, 1)],
};

describe.each(["wasm", "onnx", "tfjs"])("on %s, gradients match central differences", (backend) => {
  test.each(Object.entries(CASES))("%s", async (_name, [shapes, build]) => {
    const random = createRandom(3);
    const draw = (shape) => new Float32Array(-sizeOf(shape) * MEMBERS).map(() => 0.5 + random());
    const sources = shapes.map((shape) => input(shape));
    const output = build(...sources);
    const upstream = input(output.shape);
    const emitted = [output, ...gradients(output, upstream, sources)];
    const run = await compileLoop({ state: [], next: [], sliced: [...sources, upstream], emitted }, backend);
    const weights = draw(output.shape);
    const evaluate = async (values) =>
      (await run({ steps: 1, members: MEMBERS, state: [], sliced: [...values, weights] })).emitted;

    const values = shapes.map(draw);
    const [, ...slopes] = await evaluate(values);
    for (const [source, cells] of values.entries()) {
      for (let at = 0; at < cells.length; at++) {
        const [[above], [below]] = await Promise.all(
          [STEP, -STEP].map((step) => evaluate(values.with(source, cells.with(at, cells[at] + step)))),
        );
        const numeric =
          weights.reduce((total, weight, i) => total + weight * (above[i] - below[i]), 0) / (2 * STEP);
        expect(Math.abs(slopes[source][at] - numeric)).toBeLessThan(1e-3 * Math.max(1, Math.abs(numeric)));
      }
    }
  });

  test("the cases cover every operator that has a gradient", () => {
    const outputs = Object.values(CASES).map(([shapes, build]) =>
      build(...shapes.map((shape) => input(shape))),
    );
    expect(nodesOf(outputs).map(({ op }) => op)).toEqual(expect.arrayContaining(Object.keys(GRADIENT_RULES)));
  });
});

test("shapes that do not fit are refused while the graph is built", () => {
  expect(() => M.add(input([2, 3]), input([3, 2]))).toThrow("do not broadcast");
  expect(() => M.matmul(input([2, 3]), input([2, 3]))).toThrow("cannot multiply");
});
