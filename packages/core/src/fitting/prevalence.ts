import { joinArrays } from "@islet/numeric";
import { z } from "zod";
import { kindOf } from "../outcomes/registry.ts";
import { defineLearner } from "../specs/define.ts";
import { add } from "../tensor/math.ts";
import { constant } from "../tensor/tensor.ts";

export const prevalence = defineLearner({
  kind: "prevalence",
  module: import.meta.url,
  monotone: true,
  summary: "The same risk for everyone: the score to beat",
  options: z.object({}),
  ignoresColumns: true,
  takes: "anything",
  outcomes: "any",
  fit: (_options, data) => ({ risks: kindOf(data.outcome).meanRisks(data) }),
  predict: ({ risks }, { rows }) => joinArrays(risks.map((risk) => new Float64Array(rows).fill(risk))),
  toGraph: ({ risks }, { zeros }) => add(zeros, constant(risks, [1, risks.length])),
});
