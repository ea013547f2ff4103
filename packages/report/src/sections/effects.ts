import type { Namer } from "@islet/core/schema";
import type { Content } from "@islet/pages";
import { html } from "@islet/pages";
import type { Effect, ModelResult } from "@islet/recipes";
import { figure, figures, note, section, table } from "../parts.ts";
import { sizeRows } from "../rows.ts";
import { instabilityText } from "../verdicts.ts";

function effectFigure({ feature, values, risks }: Effect, top: number, namer: Namer): Content {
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

export function effectsSection({ effects = [] }: ModelResult, namer: Namer): Content {
  const top = 1.05 * Math.max(...effects.flatMap(({ risks }) => risks));
  return section(
    "Each predictor's effect",
    effects.length > 0 &&
      note(
        "The mean risk of a sample of the patients, were they all given each value in turn (partial dependence). With follow-up, it is by the last horizon. This describes the model, and not causes.",
      ),
    figures(
      effects.map((effect) => effectFigure(effect, top, namer)),
      "medium",
    ),
  );
}

export function sizesSection({ bySize }: ModelResult): Content {
  if (!bySize) return false;
  const [header, ...rows] = sizeRows(bySize);
  return section(
    "How many predictors",
    figures([
      figure("AUC by the number of predictors.", "They are chosen anew inside every fold.", {
        type: "dots",
        x: "AUC",
        rows: bySize.map(({ predictors, auc }) => ({ label: `at most ${predictors}`, ...auc })),
      }),
    ]),
    table(header, rows),
  );
}

export function instabilitySection({ instability }: ModelResult): Content {
  if (!instability) return false;
  const top = Math.min(1, 1.05 * Math.max(...instability.curve.map(({ high }) => high)));
  return section(
    "How sure is each risk",
    html`<p>${instabilityText(instability)}</p>`,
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
            {
              name: "",
              points: instability.curve.map(({ risk, low, high }) => ({ x: risk, y: risk, low, high })),
            },
          ],
        },
      ),
    ]),
  );
}
