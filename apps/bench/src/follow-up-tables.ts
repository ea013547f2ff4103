import { readFileSync } from "node:fs";
import type { Dataset } from "@islet/core";
import { eventTimesOf } from "@islet/core/outcomes";
import { readCohort, simulate } from "@islet/data-prep";
import { impute, ordinalCodes, standardize } from "@islet/data-prep/steps";
import { pathOf } from "./settings.ts";
import { transformed } from "./tables.ts";

const SIMULATED: Readonly<Record<string, number>> = { "simulated, 3,000": 3000, "simulated, 30,000": 30_000 };

async function read(table: string): Promise<Dataset> {
  if (table in SIMULATED) {
    const rows = simulate({ rows: SIMULATED[table], followUp: true });
    const outcome = { target: "status", positive: "diabetes", competing: "died" };
    return (await readCohort(rows, { ...outcome, followUp: "years", horizon: 5 })).data;
  }
  const { time, status, event, competing, drop, horizons } = JSON.parse(
    readFileSync(pathOf("../reference/follow-up.json"), "utf8"),
  )[table];
  const outcome = { target: status, positive: event, competing: competing.at(0) };
  const options = { ...outcome, followUp: time, horizon: horizons, drop };
  return (await readCohort(pathOf(`follow-up/${table}.csv`), options)).data;
}

/** Filled and scaled, with any competing event censored, since the peers model one cause. */
export async function followedOf(table: string): Promise<Dataset> {
  const data = await transformed(await read(table), [
    ordinalCodes(),
    impute({ indicators: false }),
    standardize(),
  ]);
  const { type, times, horizons } = eventTimesOf(data);
  return { ...data, outcome: { type, times, horizons, causes: data.labels } };
}
