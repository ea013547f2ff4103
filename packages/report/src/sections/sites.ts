// The meta-analysis of the sites' figures, with a forest plot for each.

import type { Namer } from "@islet/core/schema";
import type { OverSites } from "@islet/evaluation";
import { brief, decimal, pText, whole, withInterval } from "@islet/pages";
import { figure, figures, inSummary, note, type Sections, section, table } from "../blocks.ts";
import type { Captioned } from "../document.ts";
import type { View } from "../outcomes/outcome-kind.ts";

function forestPlot(
  label: string,
  { sites, summary, prediction }: OverSites,
  nameOf: (site: string) => string,
  ideal?: number,
): Captioned {
  const pooled = [
    { label: "Summary", ...summary, flagged: true },
    { label: "A new site", value: summary.value, ...prediction, flagged: true },
  ];
  return figure(
    `${label} at each site.`,
    "Triangles are the random-effects summary and the 95% prediction interval for a new site. The grey line is the ideal or, for the AUC, the summary.",
    {
      type: "dots",
      x: `${label}, with its 95% interval`,
      rule: ideal ?? summary.value,
      rows: [
        ...sites.map(({ site, value, low, high }) => ({ label: nameOf(site), value, low, high })),
        ...pooled.filter(({ low }) => Number.isFinite(low)),
      ],
    },
  );
}

export function sitesSection({ models: [{ sites }], by }: View, namer: Namer): Sections {
  if (!sites) return false;
  const measures = [
    { label: "AUC", found: sites.auc },
    { label: "O/E", found: sites.observedExpected, ideal: 1 },
    { label: "Calibration slope", found: sites.calibrationSlope, ideal: 1 },
  ].flatMap(({ found, ...measure }) => (found ? { ...measure, found } : []));
  const rows = measures.map(({ label, found: { pooled, summary, prediction, tau, iSquared, p } }) => [
    label,
    String(pooled),
    withInterval(summary, brief),
    Number.isFinite(prediction.low)
      ? `${brief(prediction.low)} to ${brief(prediction.high)}`
      : "needs 3 sites",
    ...(pooled > 1 ? [decimal(tau), `${whole(iSquared)}, ${pText(p)}`] : ["", ""]),
  ]);
  return section(
    `Across sites${by}`,
    inSummary(
      table([`Across sites${by}`, "Sites", "Summary", "At a new site", "Tau", "I²"], rows),
      note(
        "Random-effects meta-analyses of the logit of the AUC, the log of O/E and the slope, by REML with Hartung and Knapp's intervals. " +
          "Tau is the standard deviation between sites on those scales. The true figure at a new site lies in its prediction interval 95% of the time, which is rough with under 10 sites.",
      ),
      sites.calibrationSlope &&
        note(
          "For O/E, a site with no event counts as having half of one. Where the measures of performance have a pooled slope, its interval is the plain one, without Hartung and Knapp's adjustment.",
        ),
      measures.some(({ found }) => found.pooled < sites.count) &&
        note(
          `Of the ${sites.count} sites, those with no finite figure or variance, such as an AUC with no events, are left out of that row.`,
        ),
    ),
    figures(
      measures.map(
        ({ label, found, ideal }) =>
          found.sites.length > 0 &&
          forestPlot(label, found, (site) => namer.value(sites.column, site), ideal),
      ),
    ),
    measures.some(({ found }) => found.sites.length < found.pooled) &&
      note("Some sites that count in a summary have too few patients or events to be shown."),
  );
}
