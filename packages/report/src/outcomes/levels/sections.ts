// What only levels have: their counts, scores of them all together, a confusion table, and the figures of every cut.

import type { OverallScores } from "@islet/evaluation";
import {
  brief,
  count,
  decimal,
  type Format,
  type LevelNames,
  levelNames,
  NOT_SHOWN,
  percent,
  withInterval,
  withP,
} from "@islet/pages";
import type { ModelResult, Validated } from "@islet/recipes";
import { about, type Blocks, figure, figures, inSummary, note, section, table } from "../../blocks.ts";
import type { Captioned } from "../../document.ts";
import { aucLabel, calibrationLabel } from "../../metrics.ts";
import type { OutcomeKind, Scored } from "../outcome-kind.ts";

type Result = Parameters<OutcomeKind["sections"]>[0] & Partial<Pick<Validated, "development">>;

const ROWS: readonly [Exclude<keyof OverallScores, "confusion">, label: string, Format][] = [
  ["ordinalC", "Ordinal C statistic", decimal],
  ["pdi", "Polytomous discrimination index", decimal],
  ["logLoss", "Log loss", decimal],
  ["rankedProbability", "Ranked probability score", decimal],
  ["brier", "Brier score", decimal],
  ["accuracy", "Likeliest level is right", percent],
];

/** How many levels the tested patients have. */
export function levelsTested({ confusion }: OverallScores): number {
  return confusion.filter((row) => row.some(Boolean)).length;
}

/** More models than this do not fit side by side. */
const MOST_COLUMNS = 3;

function overallTables(
  { models = [], comparisons = [], development }: Result,
  { ordered, all }: LevelNames,
): Blocks {
  const tested = models[0].overall ? levelsTested(models[0].overall) : all.length;
  const before = tested === all.length ? development?.overall : undefined;
  const columns = [...models, { name: "In development", overall: before }].flatMap(({ name, overall }) =>
    overall ? { name, overall } : [],
  );
  const rows = ROWS.filter(([key]) => columns[0].overall[key]);
  const cell = (overall: OverallScores, [key, , format]: (typeof ROWS)[number]): string => {
    const estimate = overall[key];
    return estimate ? withInterval(estimate, format) : "";
  };
  return inSummary(
    columns.length <= MOST_COLUMNS
      ? table(
          ["All levels together", ...columns.map(({ name }) => name)],
          rows.map((row) => [row[1], ...columns.map(({ overall }) => cell(overall, row))]),
        )
      : table(
          ["All levels together", ...rows.slice(0, MOST_COLUMNS).map(([, label]) => label)],
          columns.map(({ name, overall }) => [
            name,
            ...rows.slice(0, MOST_COLUMNS).map((row) => cell(overall, row)),
          ]),
        ),
    table(
      ["Paired difference over all levels", "Log loss (lower is better)"],
      comparisons.map(
        ({ model, against, overall }) => overall && [`${model} less ${against}`, withP(overall)],
      ),
    ),
    note(
      ordered
        ? "The ordinal C statistic is how often, of two patients with different grades, the one with the higher grade has the higher expected grade, averaged over all pairs of grades. The ranked probability score is the mean of the cuts' Brier scores."
        : `Given one patient of each class, the polytomous discrimination index is how often a class's risk is highest for its own patient. Chance gives ${decimal(1 / tested)}.`,
    ),
    tested < all.length &&
      note(
        `The tested patients have only ${tested} of the ${all.length} levels, so these figures cannot be set beside those of patients who have them all.`,
      ),
  );
}

function cutsTable(
  { levels = [] }: ModelResult,
  names: LevelNames,
  validation: Scored["validation"],
): Blocks {
  return [
    inSummary(
      table(
        [
          names.ordered ? "At each cut" : "Each class against the rest",
          aucLabel(validation),
          "O/E",
          calibrationLabel("slope", validation),
          "ICI",
        ],
        levels.map(({ level, metrics: { auc, observedExpected, calibrationSlope, ici } }) => [
          names.cut(level),
          ...(Number.isNaN(auc.value)
            ? ["all on one side", "", "", ""]
            : [
                withInterval(auc),
                withInterval(observedExpected, brief),
                withInterval(calibrationSlope, brief),
                withInterval(ici),
              ]),
        ]),
      ),
    ),
    note("O/E is observed over expected, and ICI the integrated calibration index."),
  ];
}

function calibrationOf(
  { level, calibration }: NonNullable<ModelResult["levels"]>[number],
  names: LevelNames,
): Captioned | false {
  const top = Math.min(
    1,
    1.1 * Math.max(...calibration.flatMap(({ risk, observed }) => [risk, observed.value])),
  );
  const points = calibration.map(({ risk, observed: { value, low, high } }) => ({
    x: risk,
    y: value,
    low,
    high,
  }));
  return (
    points.length > 0 &&
    figure(`${names.cut(level)}.`, "On the diagonal, a risk means what it says.", {
      type: "lines",
      band: "95% interval",
      x: "Predicted risk",
      y: "Observed share",
      xDomain: [0, top],
      yDomain: [0, top],
      series: [
        { name: "observed", points },
        { name: "ideal", reference: true, points: [0, top].map((risk) => ({ x: risk, y: risk })) },
      ],
    })
  );
}

function confusionTable(
  { confusion }: OverallScores,
  { levelCounts, weights, weightColumn }: Result,
  { all }: LevelNames,
): Blocks {
  const predicted = [...all.keys()].filter((level) => confusion.some((row) => row[level] > 0));
  return [
    table(
      ["True level, by the likeliest one", ...predicted.map((level) => all[level])],
      confusion.map((row, at) => [
        all[at],
        ...predicted.map((level) =>
          levelCounts?.[at].rows === null ? NOT_SHOWN : count(Math.round(row[level])),
        ),
      ]),
    ),
    note(
      `Each row of the table is a true level, and each column the level with the highest risk${weights || weightColumn !== undefined ? ". The counts are weighted" : ""}.${predicted.length < all.length ? " A level that is never the likeliest has no column. That is usual for a rare one, whose risk may still be right." : ""}`,
    ),
  ];
}

/** More calibration curves than this go to a manuscript's supplement. */
const MOST_IN_RESULTS = 6;

export const levelSections: OutcomeKind["sections"] = (result: Result) => {
  const { levelCounts = [], models: [model] = [], validation, weights, weightColumn } = result;
  const names = levelNames(result);
  const curves = (model?.levels ?? []).map((view) => calibrationOf(view, names));
  const calibration = section(
    `Calibration ${names.ordered ? "at each cut" : "of each class"}`,
    figures(curves, "medium"),
  );
  return [
    about(
      "participants",
      section(
        "The outcome's levels",
        table(
          ["Level", "Rows", weights || weightColumn !== undefined ? "Weighted share" : "Share"],
          levelCounts.map(({ rows, share }, at) => [
            names.all[at],
            rows === null ? NOT_SHOWN : count(rows),
            share === null ? NOT_SHOWN : percent(share),
          ]),
        ),
      ),
    ),
    model?.overall && [
      section(
        "All levels",
        overallTables(result, names),
        cutsTable(model, names, validation),
        confusionTable(model.overall, result, names),
      ),
      curves.length > MOST_IN_RESULTS ? about("supplement", calibration) : calibration,
    ],
  ];
};
