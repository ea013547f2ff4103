// What a manuscript's methods say of follow-up.

import { quote } from "@islet/core/errors";
import { periodText } from "@islet/pages";
import { inWords, sentences } from "../../manuscript/prose.ts";
import { cite } from "../../manuscript/references.ts";
import type { OutcomeKind } from "../outcome-kind.ts";

export const methods: OutcomeKind["methods"] = ({ outcome, horizons = [], followUp: seen }, namer) => {
  const { name, positive = [], followUp } = outcome;
  const { start, entry, competing = [] } = followUp ?? {};
  const values = (all: readonly string[]): string =>
    all.map((value) => quote(namer.value(name, value))).join(" or ");
  const end = namer.column(followUp?.name ?? "");
  return {
    outcome: sentences(
      `The outcome was the time to an event, which had happened where ${namer.column(name)} was ${values(positive)}.`,
      start
        ? `Follow-up ran from ${namer.column(start)} to ${end}.`
        : `The length of follow-up was given by ${end}.`,
      entry && `Patients counted as at risk only from ${namer.column(entry)} (late entry).`,
      competing.length > 0 &&
        `A status of ${values(competing)} was a competing event, after which the outcome could not happen.`,
      "All other patients were censored when their follow-up ended.",
      `The model predicts the risk ${inWords(horizons.map(({ horizon, origin }) => periodText(horizon, outcome, origin)))}.`,
    ),
    scoring: sentences(
      `At each horizon, patients whose outcome was known were weighted by the inverse of their chance of being ${seen?.lateEntry ? "under observation" : "uncensored"}${cite("graf")}.`,
      competing.length > 0
        ? `Observed risks are Aalen-Johansen cumulative incidences${cite("aalen")}.`
        : `Observed risks are Kaplan-Meier estimates${cite("kaplan")}.`,
    ),
  };
};
