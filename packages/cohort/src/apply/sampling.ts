// Clusters and strata, and what they make of the groups that folds keep whole.
import { renumberGroups } from "@islet/core";
import { countOf, InputError, quote } from "@islet/core/errors";
import type { Sampling } from "@islet/core/resampling";
import { range } from "@islet/numeric";
import type { RawTable } from "@islet/tables/cells";
import { type Profile, profileOf } from "../profile.ts";
import { firstRowsOf, identitiesOf } from "../propose/keys.ts";
import { joinGroups } from "./groups.ts";
import type { StudyRows } from "./study-rows.ts";

/** The design, as a report states it. */
export interface SamplingSummary {
  readonly clusterColumn?: string;
  readonly strataColumn?: string;
  readonly clusters?: number;
  readonly strata: number;
  /** The strata in which one unit was sampled. */
  readonly lonelyStrata: number;
  /** The clusters that were merged into others, with which they share a patient. */
  readonly merged?: number;
}

/** For each row, the first row of its stratum and of its cluster. Without clusters, each row is one. */
function nestingOf(rows: number, stratum?: Profile, cluster?: Profile): [Int32Array, Int32Array] {
  const strata = stratum ? firstRowsOf(identitiesOf(stratum)) : new Int32Array(rows);
  if (!cluster) return [strata, range(rows)];
  const codes = firstRowsOf(identitiesOf(cluster));
  return [strata, firstRowsOf(Float64Array.from(codes, (code, row) => strata[row] * rows + code))];
}

/** By the first row of each stratum, how many clusters start in it. */
function sizesOf(strata: Int32Array, clusters: Int32Array, isCounted = (_row: number) => true): Int32Array {
  const sizes = new Int32Array(strata.length);
  for (let row = 0; row < strata.length; row++)
    if (clusters[row] === row && isCounted(row)) sizes[strata[row]]++;
  return sizes;
}

/** For each of the study's rows, the units of its stratum that have rows in the file and none in the study. */
function absentUnits({ whole, rowNumbers, sides, profiles }: StudyRows): Int32Array {
  const wholeColumn = (table: RawTable, at?: number): Profile | undefined =>
    at === undefined
      ? undefined
      : profileOf(table.columns[at], { ...profiles[at].cleaning, rowNumbers: table.rowNumbers });
  const [stratum, cluster] = [wholeColumn(whole, sides.strata), wholeColumn(whole, sides.cluster)];
  const [strata, clusters] = nestingOf(whole.rowNumbers.length, stratum, cluster);
  const positions = new Map(Array.from(whole.rowNumbers, (number, row) => [number, row]));
  const kept = rowNumbers.map((number) => positions.get(number) ?? 0);
  const present = new Set(kept.map((row) => clusters[row]));
  const codes = cluster?.category().codes;
  const sizes = sizesOf(strata, clusters, (row) => !present.has(row) && codes?.[row] !== -1);
  return kept.map((row) => sizes[strata[row]]);
}

function refuseBlanks(profile: Profile | undefined, option: string): void {
  const row = profile?.category().codes.indexOf(-1) ?? -1;
  if (profile && row >= 0)
    throw new InputError(
      `Row ${profile.cleaning.rowNumbers[row]} has no ${quote(profile.name)}, which \`${option}\` needs. Fill it in, or leave such rows out with \`where\`.`,
    );
}

const countOfGroups = (groups: Int32Array): number => renumberGroups(groups).count;

/** It takes the groups without clusters. Copied rows stay together too, unless that would merge most clusters. */
export function readSampling(
  rows: StudyRows,
  { groups, patients, copies }: { groups: Int32Array; patients?: Int32Array; copies: number },
): { sampling: Sampling; groups: Int32Array; copies: number; summary: SamplingSummary } | undefined {
  const [stratum, cluster] = [rows.sides.strata, rows.sides.cluster].map((at) =>
    at === undefined ? undefined : rows.profiles[at],
  );
  if (!stratum && !cluster) return undefined;
  refuseBlanks(stratum, "strata");
  refuseBlanks(cluster, "cluster");
  const [firsts, named] = nestingOf(groups.length, stratum, cluster);
  // A patient is never on both sides of a split, so two clinics that share one are one cluster.
  const units = patients ? joinGroups(named, patients) : named;
  const [before, count] = [countOfGroups(named), countOfGroups(units)];
  if (cluster && 2 * count < before)
    throw new InputError(
      `So many patients have rows in several values of ${quote(cluster.name)} that those are not separate clusters. Give each patient one cluster, or leave out \`cluster\`.`,
    );
  const strata = renumberGroups(firsts);
  if (count <= strata.count && !(rows.pieces && !cluster))
    throw new InputError(
      stratum
        ? `Every value of ${quote(stratum.name)} has one ${cluster ? "cluster" : "patient"}, so no variance can be measured within strata. Merge strata, or leave out \`strata\`.`
        : `${quote(cluster?.name ?? "")} has ${countOf(count, "value")}, and intervals need several clusters. Leave out \`cluster\`.`,
    );
  const absent = new Int32Array(strata.count);
  for (const [row, others] of absentUnits(rows).entries()) absent[strata.ids[row]] = others;
  const lonely = sizesOf(strata.ids, units).filter((size, at) => size === 1 && absent[at] === 0);
  const joined = cluster && (rows.pieces ? units : joinGroups(units, groups));
  const keepsCopies = !joined || 2 * countOfGroups(joined) >= count;
  return {
    sampling: { clusters: cluster && units, strata: strata.ids, absent, groups },
    groups: keepsCopies ? (joined ?? groups) : units,
    copies: keepsCopies ? copies : 0,
    summary: {
      clusterColumn: cluster?.name,
      strataColumn: stratum?.name,
      clusters: cluster && count,
      strata: strata.count,
      lonelyStrata: lonely.length,
      merged: (cluster && before - count) || undefined,
    },
  };
}
