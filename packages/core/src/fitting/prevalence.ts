import { aalenJohansen, joinArrays, prevalenceOf } from "@islet/numeric";
import { z } from "zod";
import { defineLearner } from "../specs/define.ts";
import { add } from "../tensor/math.ts";
import { constant } from "../tensor/tensor.ts";
import { eventTimesOf, timesFor } from "./views.ts";

export const prevalence = defineLearner({
  kind: "prevalence",
  module: import.meta.url,
  summary: "The same risk for everyone: the score to beat",
  options: z.object({}),
  takes: "anything",
  followUp: "too",
  fit: (_options, data) => ({
    risks: data.followUp
      ? aalenJohansen(eventTimesOf(data), timesFor(data.followUp.horizons))
      : [prevalenceOf(data)],
  }),
  predict: ({ risks }, { rows }) => joinArrays(risks.map((risk) => new Float64Array(rows).fill(risk))),
  toGraph: ({ risks }, { zeros }) => add(zeros, constant(risks, [1, risks.length])),
});
