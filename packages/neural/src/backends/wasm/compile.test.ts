import * as T from "@islet/core/tensor";
import { createRandom } from "@islet/numeric";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compileLoop } from "../loop.ts";

const MEMBERS = 2;
const STEPS = 3;

async function expectAgreement(loop, scale = 1) {
  const random = createRandom(1);
  const draw = (x, times) =>
    new Float32Array(-T.sizeOf(x.shape) * MEMBERS * times).map(() => scale * (2 * random() - 1));
  const run = {
    steps: STEPS,
    members: MEMBERS,
    state: loop.state.map((x) => draw(x, 1)),
    sliced: loop.sliced.map((x) => draw(x, STEPS)),
  };
  const [actual, reference] = await Promise.all(
    ["wasm", "onnx"].map(async (backend) => (await compileLoop(loop, backend))(run)),
  );
  const valuesOf = ({ state, emitted }) => [...state, ...emitted].flatMap((values) => [...values]);
  const expected = valuesOf(reference);
  const errors = valuesOf(actual).map(
    (value, at) => Math.abs(value - expected[at]) / Math.max(1, Math.abs(expected[at])),
  );
  expect(errors).toHaveLength(expected.length);
  expect(Math.max(...errors)).toBeLessThan(1e-5);
}

test("products and broadcasts of any shape, transposed or not, agree with ONNX Runtime", async () => {
  const length = fc.integer({ min: 1, max: 19 });
  const property = fc.asyncProperty(
    length,
    length,
    length,
    fc.boolean(),
    fc.boolean(),
    (rows, inner, columns, flipA, flipB) => {
      const a = T.input([T.ANY, 2, ...(flipA ? [inner, rows] : [rows, inner])]);
      const b = T.input([T.ANY, 1, ...(flipB ? [columns, inner] : [inner, columns])]);
      const bias = T.input([T.ANY, 1, rows, 1]);
      const total = T.input([T.ANY, 2, rows, columns]);
      const product = T.matmul(flipA ? T.transpose(a) : a, flipB ? T.transpose(b) : b);
      const next = T.add(T.mul(total, 0.5), T.tanh(T.add(product, bias)));
      return expectAgreement({
        state: [total, bias],
        next: [next, bias],
        sliced: [a, b],
        emitted: [T.softmax(next), T.concat([T.transpose(product), T.transpose(next)], -1)],
      });
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([1, 30])("each formula agrees with ONNX Runtime on values up to %d", (scale) => {
  const x = T.input([T.ANY, 501]);
  const emitted = [
    T.exp(x),
    T.sigmoid(x),
    T.tanh(x),
    T.erf(x),
    T.log(T.mul(x, x)),
    T.sign(T.relu(x)),
    T.leakyRelu(x, 0.1),
  ];
  return expectAgreement({ state: [], next: [], sliced: [x], emitted }, scale);
});

test("a missing value stays a missing value, so that a run that diverges is seen", async () => {
  const x = T.input([T.ANY, 1]);
  const emitted = [
    T.exp,
    T.sigmoid,
    T.tanh,
    T.erf,
    T.log,
    T.relu,
    T.sign,
    (value) => T.maximum(0, value),
  ].map((formula) => formula(x));
  const run = await compileLoop({ state: [], next: [], sliced: [x], emitted }, "wasm");
  const result = await run({ steps: 1, members: 1, state: [], sliced: [Float32Array.of(Number.NaN)] });
  expect(result.emitted.map(([value]) => value)).toEqual(emitted.map(() => Number.NaN));
});

test("rows are gathered from a transposed table", () => {
  const x = T.input([T.ANY, 3]);
  const indices = T.cast(T.add(T.sign(x), 1), "int64");
  const table = T.transpose(T.constant([1, 2, 3, 4, 5, 6], [2, 3]));
  return expectAgreement({ state: [], next: [], sliced: [x], emitted: [T.gather(table, indices)] });
});

test("an operator with no kernel is named, and by default runs on ONNX Runtime", async () => {
  const x = T.input([T.ANY, 2]);
  const loop = { state: [], next: [], sliced: [x], emitted: [T.clamp(x, 0, 1)] };
  await expect(compileLoop(loop, "wasm")).rejects.toThrow(/cannot run on wasm/);
  const run = await compileLoop(loop);
  const { emitted } = await run({ steps: 1, members: 1, state: [], sliced: [Float32Array.of(-1, 2)] });
  expect([...emitted[0]]).toEqual([0, 1]);
});
