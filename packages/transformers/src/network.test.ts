import * as neural from "@islet/neural";
import { describe, test } from "vitest";
import { expectToMatchPyTorch } from "../../../test/pytorch.ts";
import fixture from "../fixtures/pytorch.json";
import { transformerNetwork } from "./network.ts";

describe.each(["wasm", "onnx", "tfjs"])("on %s", (backend) => {
  test.each(fixture.cases)(
    "$design.blocks blocks and a $design.head head have PyTorch's output and gradients",
    (one) => expectToMatchPyTorch(neural, transformerNetwork(one.design, [1, 3, 1]), fixture, one, backend),
  );
});
