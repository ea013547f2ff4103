// The result, on the screen, on paper and as text to copy.

import { countOf } from "@islet/core/errors";
import { type Card, pointsFor } from "@islet/core/schema";
import { sumOf } from "@islet/numeric";
import type { Assessment } from "../assess.ts";
import { showCurve } from "../outcomes/event/curve.ts";
import { showLevels } from "../outcomes/levels/list.ts";
import { isBlank, plausibleValues } from "../typical.ts";
import { choicesOf, nameOf, riskText, spanText, valueText, withUnit } from "../wording.ts";
import type { Entry } from "./entries.ts";
import { card, element, fields, fingerprint, schema, tag, threshold } from "./model.ts";

const MOST_DRIVERS = 6;
const MOST_BLANKS = 6;
/** What goes with a risk, and so goes when that does. */
const DETAILS =
  "#interval, #derived, #horizons, #curve, #blanks, #drivers-title, #drivers, #record, #stamp, #copied";

function entryText({ field, value }: Entry): string {
  return `${nameOf(field)}: ${isBlank(value) ? "not known" : withUnit(field, valueText(field, value))}`;
}

function derivedEntries({ derived = [] }: Assessment): Entry[] {
  return derived.flatMap(([name, value]) => {
    const field = schema.derived?.find((own) => own.name === name)?.field;
    return field ? { field, value: value ?? Number.NaN } : [];
  });
}

const rounded = ({ field, value }: Entry): Entry => ({
  field,
  value: typeof value === "number" ? Number(value.toPrecision(4)) : value,
});

function blankText({ field: at, span }: Assessment["blanks"][number]): string {
  const field = fields[at];
  const values = plausibleValues(field).map((value) => valueText(field, value));
  const fill = field.type === "number" ? field.fill : undefined;
  const handling =
    typeof fill === "number"
      ? `filled in as ${withUnit(field, valueText(field, fill))}`
      : fill === null
        ? "estimated from the other fields"
        : "treated as not known";
  const tried = choicesOf(field)
    ? "Over its choices"
    : `From ${values[0]} to ${withUnit(field, values[values.length - 1])}`;
  return `${nameOf(field)} is blank, and was ${handling}. ${tried}, the risk would be ${spanText(span)}.`;
}

function blankTexts({ blanks, span, risk }: Assessment): string[] {
  const width = (blank: Assessment["blanks"][number]): number => blank.span[1] - blank.span[0];
  const widest = blanks.toSorted((a, b) => width(b) - width(a)).slice(0, MOST_BLANKS);
  const names = blanks.map(({ field }) => nameOf(fields[field])).join(", ");
  const isMany = blanks.length > 1;
  return [
    isMany && `Blank: ${names}. With all ${blanks.length} filled in, the risk could be ${spanText(span)}.`,
    isMany &&
      `${widest.length < blanks.length ? "These matter most, each" : "Each"} with the other blanks at typical values:`,
    ...widest.map(blankText),
    (risk < span[0] - 0.002 || risk > span[1] + 0.002) &&
      `Being blank itself ${risk > span[1] ? "raises" : "lowers"} the risk that is shown, which is why it lies outside that range.`,
  ].filter((text) => text !== false);
}

function verdict({ risk, span }: Assessment, entries: readonly Entry[]): string {
  const [low, high] = [Math.min(risk, span[0]), Math.max(risk, span[1])];
  const namesOf = (test: (entry: Entry) => unknown): string =>
    entries
      .filter(test)
      .map(({ field }) => nameOf(field))
      .join(", ");
  const confirmed = namesOf(({ query }) => query);
  const outside = namesOf(({ query, outside }) => outside && !query);
  return [
    threshold !== undefined &&
      (low < threshold && high >= threshold
        ? `Whether it is above the model's threshold of ${riskText(threshold)} depends on the blanks.`
        : `That is ${risk >= threshold ? "at or above" : "below"} the model's threshold of ${riskText(threshold)}.`),
    confirmed && `Trust it less, since an unusual value was confirmed: ${confirmed}.`,
    outside && `Trust it less, since a value is outside the training range: ${outside}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function driverItems(values: readonly number[], entries: readonly Entry[]): HTMLElement[] {
  const order = [...values.keys()].sort((a, b) => Math.abs(values[b]) - Math.abs(values[a]));
  return order
    .slice(0, MOST_DRIVERS)
    .filter((at) => Math.abs(values[at]) >= 5e-4)
    .map((at) => {
      const size = `${values[at] > 0 ? "▲ +" : "▼ −"}${Math.abs(100 * values[at]).toFixed(1)} points`;
      const item = tag("li", entryText(entries[at]), tag("b", size));
      item.style.cssText = `--bar: ${values[at] > 0 ? "#d55e00" : "#0072b2"}; --size: ${100 * Math.abs(values[at] / values[order[0]])}%`;
      return item;
    });
}

function showPoints({ items }: Card, entries: readonly Entry[]): void {
  const scored = items.flatMap((item) =>
    entries
      .filter(({ field }) => field.name === item.column)
      .map((entry) => ({ entry, points: pointsFor(item, entry.value) })),
  );
  element("drivers-title").textContent = `Total points: ${sumOf(scored.map(({ points }) => points))}`;
  element("drivers").replaceChildren(
    ...scored.map(({ entry, points }) => tag("li", entryText(entry), tag("b", countOf(points, "point")))),
  );
}

function allowCopies(allowed: boolean): void {
  for (const id of ["copy", "print"]) element<HTMLButtonElement>(id).disabled = !allowed;
}

export function showNoRisk(status: string, isRefusal = false): void {
  delete element("risk").dataset.risk;
  element("risk").textContent = "–";
  element("status").textContent = status;
  element("status").classList.toggle("refused", isRefusal);
  for (const part of document.querySelectorAll(DETAILS)) part.replaceChildren();
  allowCopies(false);
}

export function showRisk(assessment: Assessment, entries: readonly Entry[]): void {
  const { risk, interval, base, contributions } = assessment;
  element("risk").dataset.risk = String(risk);
  element("risk").textContent = riskText(risk);
  element("status").textContent = verdict(assessment, entries);
  element("status").classList.remove("refused");
  showCurve(assessment);
  showLevels(assessment);
  element("blanks").replaceChildren(...blankTexts(assessment).map((text) => tag("li", text)));
  element("interval").textContent = interval
    ? `95% interval ${spanText(interval)}, from refitting the model on resampled patients.`
    : "";
  const derived = derivedEntries(assessment);
  element("derived").replaceChildren(...derived.map((entry) => tag("li", entryText(rounded(entry)))));
  if (card) showPoints(card, [...entries, ...derived]);
  else if (base !== undefined) {
    element("drivers-title").textContent =
      `What moved it most from the ${riskText(base)} of typical patients:`;
    element("drivers").replaceChildren(...driverItems(contributions, entries));
  }
  element("record").replaceChildren(...entries.map((entry) => tag("li", entryText(entry))));
  // Sweden writes dates as ISO does.
  const now = new Date().toLocaleString("sv-SE", { dateStyle: "short", timeStyle: "short" });
  element("stamp").textContent = `Calculated ${now} by model ${fingerprint.slice(0, 16)}.`;
  allowCopies(true);
}

export function resultText(): string {
  const textsOf = (selector: string): string[] =>
    Array.from(document.querySelectorAll(selector), ({ textContent }) => textContent ?? "");
  const points = Array.from(
    element("drivers").children,
    ({ firstChild, lastChild }) => `${firstChild?.textContent} (${lastChild?.textContent})`,
  );
  const lines = [
    textsOf("#result-title, #risk").join(": "),
    ...textsOf("#status, #interval, #derived li, #horizons li, #follow-up, #blanks li"),
    ...(card ? [...textsOf("#drivers-title"), ...points] : textsOf("#record li")),
    ...textsOf("#stamp"),
    ...textsOf("#population, .warning"),
  ].filter(Boolean);
  // Pasted into a spreadsheet, a name stays text.
  return lines.map((line) => line.replace(/^(?=[=+@-])/, "'")).join("\n");
}
