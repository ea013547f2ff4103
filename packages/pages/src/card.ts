// A points score in words.
import type { CardItem, Namer } from "@islet/core/schema";
import { dateText, type Format } from "./figures.ts";

/** As the card holds it, which is exactly the model's risk unless that was updated. */
export const cardRisk: Format = (risk) => `${Number((100 * risk).toPrecision(3))}%`;

function bandText({ column, cuts = [], pair, date }: CardItem, band: number, namer: Namer): string {
  if (pair && cuts.length === 1) {
    const named = namer.value(column, pair[band]);
    return `${pair}` === "0,1" && named === String(band) ? ["No", "Yes"][band] : named;
  }
  const text = date ? dateText : String;
  if (cuts.length === 0) return "any value";
  if (band === 0) return `under ${text(cuts[0])}`;
  return band === cuts.length
    ? `${text(cuts[band - 1])} or more`
    : `${text(cuts[band - 1])} to under ${text(cuts[band])}`;
}

/** Each band and its points. */
export function bandRows(item: CardItem, namer: Namer): [band: string, points: number][] {
  const { column, groups, points, missing, other } = item;
  const rows = points.map((score, band): [string, number] => [
    groups ? groups[band].map((level) => namer.value(column, level)).join(", ") : bandText(item, band, namer),
    score,
  ]);
  if (other === missing) return [...rows, ["none of these, or not known", missing]];
  if (other !== undefined) rows.push(["none of these", other]);
  return [...rows, ["not known", missing]];
}
