import { numberColumn } from "@islet/core";
import { expect, test } from "vitest";
import { binTable } from "./binning.ts";

test("a missing value never shares a bin, even with infinity", () => {
  const values = [Number.NaN, Infinity, 1, -0, 0];
  const { codes } = binTable({ rows: values.length, columns: [numberColumn("x", values)] });
  expect([...codes.subarray(0, values.length)]).toEqual([3, 2, 1, 0, 0]);
});
