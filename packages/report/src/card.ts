// A points score's two tables, as the terminal and the report print them.

import type { Card, Namer } from "@islet/core/schema";
import { bandRows, cardRisk, timeText } from "@islet/pages";
import type { Evaluation } from "@islet/recipes";

export const CARD_HEADER = ["Predictor", "Value", "Points"];

export function cardRows({ items }: Card, namer: Namer): string[][] {
  return items.flatMap((item) =>
    bandRows(item, namer).map(([band, points], at) => [
      at === 0 ? namer.measure(item.column) : "",
      band,
      String(points),
    ]),
  );
}

/** With its header. */
export function totalRows(
  { risks }: Card,
  { horizons, outcome }: Pick<Evaluation, "horizons" | "outcome">,
): string[][] {
  return [
    ["Total", ...(horizons?.map(({ name }) => `Risk by ${timeText(name, outcome)}`) ?? ["Risk"])],
    ...risks.map((own, total) => [String(total), ...own.map(cardRisk)]),
  ];
}
