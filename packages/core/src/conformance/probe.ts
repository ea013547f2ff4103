import { logistic, logOdds, momentsOf, prevalenceOf } from "@islet/numeric";
import { z } from "zod";
import { defineLearner } from "../specs/define.ts";
import { add, isMissing, mul, sigmoid, where } from "../tensor/math.ts";

const FILL = 0.37;

/** Stands after a transform or sampler under test. Every number that reaches it moves its risk. */
export const probe = defineLearner({
  kind: "conformance-probe",
  summary: "A fixed linear score",
  options: z.object({}),
  takes: "anything",
  fit: (_options, data) => ({
    intercept: logOdds(prevalenceOf(data)),
    slopes: data.table.columns.map((column, position) => {
      if (column.type !== "number") return 0;
      return Math.cos(position) / 4 / Math.sqrt(1 + (momentsOf(column.values, data.weights).variance || 0));
    }),
  }),
  form: ({ intercept, slopes }, inputs) => ({
    ...inputs,
    linear: { intercept, coefficients: Float64Array.from(slopes), strength: 0 },
  }),
  predict: ({ intercept, slopes }, { rows, columns }) =>
    Float64Array.from({ length: rows }, (_, row) => {
      const values = columns.map((column) => (column.type === "number" ? column.values[row] : 0));
      return logistic(
        values.reduce((sum, x, at) => sum + slopes[at] * (Number.isNaN(x) ? FILL : x), intercept),
      );
    }),
  toGraph: ({ intercept, slopes }, { columns, zeros }) =>
    sigmoid(
      columns.reduce(
        (sum, x, at) => (x.type === "string" ? sum : add(sum, mul(where(isMissing(x), FILL, x), slopes[at]))),
        add(zeros, intercept),
      ),
    ),
});
