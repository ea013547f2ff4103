import { countOf } from "@islet/core/errors";
import { namerFor } from "@islet/core/schema";
import { cutText, fixed as fixedTo, withInterval } from "@islet/pages";
import type { Explanation, Importance } from "@islet/recipes";
import { flatten, paragraph, table } from "../blocks.ts";
import type { Block } from "../document.ts";

type Layout = [header: string[], cells: (row: Importance) => string[], note: string];

const fixed = fixedTo(4);
const ranged = ({ value, low = value, high = value }: Omit<Importance, "feature">): string =>
  withInterval({ value, low, high }, fixed);

export function explanationBlocks(result: Explanation): Block[] {
  const { method, importance, rows, base = 0, standardError = 0 } = result;
  const namer = namerFor(result.labels);
  const sampling =
    standardError > 0
      ? `They are sampled, with a typical standard error of ${standardError.toPrecision(1)}.`
      : "They are exact.";
  const methods: Record<Explanation["method"], Layout> = {
    shap: [
      ["Mean absolute SHAP value"],
      (row) => [ranged(row)],
      `Over ${countOf(rows, "patient")}, with 95% intervals for the choice of those and of the background. Each one's values add up, with the base risk of ${fixed(base)}, to their risk. ${sampling}`,
    ],
    sobol: [
      ["Total index", "First-order index"],
      (row) => [ranged(row), ranged(row.firstOrder ?? row)],
      "Shares of the risk's variance, with 95% intervals, when columns are drawn independently. An estimate can fall a little " +
        "below zero by chance; --samples narrows the intervals.",
    ],
    permutation: [
      ["Rise in log loss", "Fall in AUC"],
      (row) => [ranged(row), fixed(row.auc ?? 0)],
      `When the column is shuffled among ${countOf(rows, "patient")}, with 95% intervals. On the training rows, this also counts what the model memorised.`,
    ],
  };
  const [header, cells, note] = methods[method];
  return flatten<Block>([
    table(
      ["Feature", ...header],
      importance.map((row) => [namer.column(row.feature), ...cells(row)]),
    ),
    paragraph(
      `${result.outcome ? `These are for the risk of ${result.outcome.label ?? result.outcome.name}${cutText(result.outcome)}. ` : ""}${note} This describes the model, and not what causes the outcome.`,
    ),
  ]);
}
