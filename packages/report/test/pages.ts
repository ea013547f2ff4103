import { train } from "@islet/recipes";
import { evaluationReport } from "@islet/report";
import { dice } from "../../../test/patients.ts";

/** `make` gets dice, and gives a row. */
export function rowsOf(count, make) {
  const roll = dice(1);
  const fine = { ...roll, normal: (mean = 0, sd = 1, digits = 2) => roll.normal(mean, sd, digits) };
  return Array.from({ length: count }, (_, row) => make(fine, row));
}

const decoded = (markup) => markup.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const textOf = (markup) =>
  decoded(markup.replace(/<[^>]*>/g, " "))
    .replace(/\s+/g, " ")
    .trim();

/** A report's text, rows and figures, with no browser. */
export function contentOf(page) {
  const body = page.slice(page.indexOf("<main>"), page.indexOf("</main>"));
  const sections = body.split("<section>");
  const rowsIn = (markup) =>
    Array.from(markup.matchAll(/<tr><th scope="row">.*?<\/tr>/g), ([row]) =>
      row.split(/<td[^>]*>/).map(textOf),
    );
  const figures = Array.from(
    body.matchAll(/data-figure="(.*?)"><figcaption><b>(.*?)<\/b>/g),
    ([, json, title]) => [decoded(title), JSON.parse(decoded(json))],
  );
  return {
    text: textOf(body),
    figures: Object.fromEntries(figures),
    section(title) {
      const markup = sections.find((own) => own.startsWith(`<h2>${title}`));
      return { text: textOf(markup), rows: rowsIn(markup) };
    },
  };
}

export async function trained(rows, options) {
  const result = await train(rows, { target: "y", model: "logistic", folds: 3, jobs: 1, ...options });
  return { ...result, ...contentOf(evaluationReport(result.evaluation)) };
}
