// The sections that are repeated for each view of the outcome.

import type { Namer } from "@islet/core/schema";
import { withP } from "@islet/pages";
import { about, type Blocks, inSummary, note, type Sections, section, table } from "../blocks.ts";
import { aucLabel } from "../metrics.ts";
import { outcomeKindOf } from "../outcomes/index.ts";
import type { Scored, View } from "../outcomes/outcome-kind.ts";
import { curvesSection } from "./curves.ts";
import { sitesSection } from "./sites.ts";
import { differencesSection, subgroupsSection } from "./subgroups.ts";
import { thresholdSection } from "./threshold.ts";

/** Each view's scores go under `title`: its `tables` of metrics, the models' differences, and how all were found. */
export function performanceSections(
  result: Scored,
  namer: Namer,
  { title, tables, method }: { title: string; tables: (view: View) => Blocks; method?: string },
): Sections {
  const { validation } = result;
  const header = [
    "Paired difference",
    `${aucLabel(validation)} (higher is better)`,
    "Log loss (lower is better)",
  ];
  return outcomeKindOf(result)
    .views(result)
    .map((view) => {
      const differences = view.comparisons.map(({ model, against, auc, logLoss }) => [
        `${model} less ${against}`,
        withP(auc),
        withP(logLoss),
      ]);
      return [
        section(
          title + view.by,
          tables(view),
          inSummary(table(header, differences), note(method)),
          note(view.note),
        ),
        curvesSection(view, validation?.split === "site"),
        about("report", thresholdSection(view)),
        about("sites", sitesSection(view, namer)),
        about("subgroups", subgroupsSection(view, namer), differencesSection(view, namer)),
      ];
    });
}
