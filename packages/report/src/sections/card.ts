import type { Namer } from "@islet/core/schema";
import { bandRows, cardRisk, outcomeText, thresholdPercent } from "@islet/pages";
import type { Evaluation } from "@islet/recipes";
import { inSummary, paragraph, type Sections, section } from "../blocks.ts";
import { outcomeKindOf } from "../outcomes/index.ts";

export function cardSection(evaluation: Evaluation, namer: Namer): Sections {
  const { models, outcome, threshold, chosen } = evaluation;
  const [{ card }] = models;
  if (!card) return false;
  const flagged = card.risks.findIndex((risks) => risks[risks.length - 1] >= threshold);
  const bands = card.items.flatMap((item) =>
    bandRows(item, namer).map(([band, points], at) => [
      at === 0 ? namer.measure(item.column) : "",
      band,
      String(points),
    ]),
  );
  return section(
    `The card: risk of ${outcomeText(outcome, namer)}`,
    paragraph([
      "Add up one line for each predictor, and look up the total. The saved model gives these very risks.",
      flagged >= 0 &&
        ` A total of ${flagged} or more reaches the threshold of ${thresholdPercent(threshold)}.`,
      chosen && ` It was developed on patients with ${chosen.where}.`,
    ]),
    inSummary({
      type: "scoreCard",
      points: { header: ["Predictor", "Value", "Points"], rows: bands },
      totals: {
        header: ["Total", ...outcomeKindOf(evaluation).riskHeadings(evaluation)],
        rows: card.risks.map((risks, total) => [String(total), ...risks.map(cardRisk)]),
      },
    }),
  );
}
