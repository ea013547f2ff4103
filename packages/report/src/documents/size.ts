import { countOf } from "@islet/core/errors";
import { count } from "@islet/pages";
import type { Sized } from "@islet/recipes";
import { flatten, lead, note, table } from "../blocks.ts";
import type { Block } from "../document.ts";

export function sizeBlocks({ purpose, minimum, events, criteria, parameters, assumptions }: Sized): Block[] {
  const perTerm = parameters ? `, or ${(events / parameters).toFixed(1)} for each parameter` : "";
  return flatten<Block>([
    lead(
      `${purpose === "development" ? "Developing" : "Validating"} this model needs at least ${countOf(minimum, "patient")}. About ${count(events)} would have the outcome${perTerm}.`,
    ),
    table(
      ["For", "Patients"],
      criteria.map(({ aim, patients }) => [aim, count(patients)]),
    ),
    note(
      `These are the criteria of Riley and others. ${assumptions.join(" ")} Patients are independent, with equal weights; multiply by the design effect if they are not.`,
    ),
  ]);
}
