// THE WRONG WAYS TO TREAT FOLLOW-UP, for `audit` alone. See workflows/wrong-protocols.ts.

import { type Dataset, takeRows } from "@islet/core";
import { lastViewOf } from "@islet/core/fitting";
import { BINARY, eventTimesOf } from "@islet/core/outcomes";
import { CENSORED, COMPETING, indicesWhere } from "@islet/numeric";
import { withFeature } from "../../workflows/wrong-protocols.ts";
import type { WrongProtocol } from "../methods.ts";

function censoredEventFree(data: Dataset): Dataset {
  return { ...data, labels: lastViewOf(data).labels, outcome: BINARY };
}

function censoredDropped(data: Dataset): Dataset {
  const { weights } = lastViewOf(data);
  return takeRows(
    censoredEventFree(data),
    indicesWhere(weights.length, (row) => weights[row] > 0),
  );
}

function competingCensored(data: Dataset): Dataset {
  const { weights, causes, ...outcome } = eventTimesOf(data);
  return {
    ...data,
    outcome: { ...outcome, causes: causes.map((cause) => (cause === COMPETING ? CENSORED : cause)) },
  };
}

/** Everyone counts as at risk from the start, even for the time that they had to survive to be in the table. */
function entryIgnored(data: Dataset): Dataset {
  const { weights, entries, ...outcome } = eventTimesOf(data);
  return { ...data, outcome: { ...outcome, entries: outcome.origin ? entries?.map(() => 0) : undefined } };
}

export function wrongProtocols(data: Dataset): WrongProtocol[] {
  const { causes, entries } = eventTimesOf(data);
  const competes = causes.includes(COMPETING);
  // A yes or no has no time of entry.
  const also = entries ? ", and late entry ignored" : "";
  return [
    ...(entries ? [{ name: "late entry ignored", leak: entryIgnored }] : []),
    { name: `censored patients dropped${also}`, leak: censoredDropped, makesBinary: true },
    { name: `censored patients called event-free${also}`, leak: censoredEventFree, makesBinary: true },
    ...(competes ? [{ name: "competing events censored", leak: competingCensored }] : []),
    {
      name: "follow-up time among the features",
      leak: (rows) => withFeature(rows, eventTimesOf(rows).times),
    },
  ];
}
