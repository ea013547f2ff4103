import { prevalenceOf } from "@islet/numeric";
import { z } from "zod";
import { defineLearner } from "../specs/define.ts";
import { add } from "../tensor/math.ts";

export const prevalence = defineLearner({
  kind: "prevalence",
  module: import.meta.url,
  summary: "The same risk for everyone: the score to beat",
  options: z.object({}),
  takes: "anything",
  fit: (_options, data) => ({ risk: prevalenceOf(data) }),
  predict: ({ risk }, table) => new Float64Array(table.rows).fill(risk),
  toGraph: ({ risk }, { zeros }) => add(zeros, risk),
});
