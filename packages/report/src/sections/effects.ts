import type { Namer } from "@islet/core/schema";
import { decimal, percent, withInterval } from "@islet/pages";
import type { Effect, Evaluation, ModelResult } from "@islet/recipes";
import { figure, figures, inSummary, note, paragraph, type Sections, section, table } from "../blocks.ts";
import type { Captioned } from "../document.ts";
import { outcomeKindOf } from "../outcomes/index.ts";

function effectFigure({ feature, values, risks }: Effect, top: number, namer: Namer): Captioned {
  const title = namer.measure(feature);
  if (typeof values[0] === "string" || values.length === 2)
    return figure(title, "", {
      type: "bars",
      x: "Mean risk",
      rows: values.map((value, at) => ({ label: namer.value(feature, value), value: risks[at] })),
    });
  const points = values.map((x, at) => ({ x: Number(x), y: risks[at] }));
  return figure(title, "", {
    type: "lines",
    x: title,
    y: "Mean risk",
    yDomain: [0, top],
    series: [{ name: "", points }],
  });
}

export function effectsSection(evaluation: Evaluation, namer: Namer): Sections {
  const [{ effects = [] }] = evaluation.models;
  const top = 1.05 * Math.max(...effects.flatMap(({ risks }) => risks));
  return section(
    "Each predictor's effect",
    effects.length > 0 &&
      note(
        `The mean risk of a sample of the patients, were they all given each value in turn (partial dependence).${outcomeKindOf(evaluation).effectsNote} This describes the model, and not causes.`,
      ),
    figures(
      effects.map((effect) => effectFigure(effect, top, namer)),
      "medium",
    ),
  );
}

export function sizesSection({ bySize }: ModelResult): Sections {
  if (!bySize) return false;
  const rows = bySize.map(({ predictors, auc, logLoss }, at) => [
    String(predictors),
    withInterval(auc),
    at > 0 ? decimal(auc.value - bySize[at - 1].auc.value) : "",
    withInterval(logLoss),
  ]);
  return section(
    "How many predictors",
    figures([
      figure("AUC by the number of predictors.", "They are chosen anew inside every fold.", {
        type: "dots",
        x: "AUC",
        rows: bySize.map(({ predictors, auc }) => ({ label: `at most ${predictors}`, ...auc })),
      }),
    ]),
    inSummary(table(["Predictors, at most", "AUC", "Added", "Log loss"], rows)),
  );
}

export function instabilitySection({ instability }: ModelResult): Sections {
  if (!instability) return false;
  const { refits, meanAbsoluteError, reclassified, curve } = instability;
  const top = Math.min(1, 1.05 * Math.max(...curve.map(({ high }) => high)));
  return section(
    "How sure is each risk",
    inSummary(
      paragraph(
        `The whole fit was repeated on ${refits} bootstrap samples. A patient's risk moved by ${(100 * meanAbsoluteError).toFixed(1)} percentage points on average, and crossed the threshold ${percent(reclassified)} of the time.`,
      ),
    ),
    figures([
      figure(
        "Instability plot.",
        "The band holds 95% of the risks that the refits give to patients with each risk.",
        {
          type: "lines",
          band: "95% of refits",
          x: "The model's risk",
          y: "The refits' risks",
          xDomain: [0, top],
          yDomain: [0, top],
          series: [
            { name: "", points: curve.map(({ risk, low, high }) => ({ x: risk, y: risk, low, high })) },
          ],
        },
      ),
    ]),
  );
}
