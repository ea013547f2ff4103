import { createRandom, logistic, randomNormal } from "@islet/core";
import { train } from "@islet/recipes";
import { evaluationReport } from "@islet/report";

/** `make` gets dice, and gives a row. */
export function rowsOf(count, make) {
  const random = createRandom(1);
  const dice = {
    random,
    normal: (mean = 0, sd = 1, digits = 2) => Number((mean + sd * randomNormal(random)).toFixed(digits)),
    outcome: (logOdds) => Number(random() < logistic(logOdds)),
  };
  return Array.from({ length: count }, (_, row) => make(dice, row));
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
