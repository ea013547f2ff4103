// TRIPOD+AI by item number. The topics are short labels, and the statement has each item's own wording.

import { type Blocks, note, table } from "../blocks.ts";
import type { Topic } from "../document.ts";
import type { Study } from "./study.ts";

/** Who supplies it: the analysis, the author, or both. An item that rests on a `Topic` is met only if the results have that. */
type Item = readonly [
  number: string,
  label: string,
  place: string,
  by: "run" | "author" | "both",
  only?: Study["aim"] | "existing" | "fitted" | Topic,
];

const [DATA, MODEL, EVALUATION] = ["Data and participants", "The model", "Evaluation"].map(
  (title) => `Methods: ${title}`,
);
const ETHICS = "Methods: Software, ethics and involvement";

const ITEMS: readonly Item[] = [
  ["1", "Title", "Title", "both"],
  ["2", "Abstract", "Abstract", "both"],
  ["3a", "Context and rationale", "Introduction", "author"],
  ["3b", "Population, purpose and users", "Introduction", "author"],
  ["3c", "Health inequalities", "Introduction", "author"],
  ["4", "Objectives", "Introduction", "author"],
  ["5a", "Source of the data", DATA, "author"],
  ["5b", "Dates", DATA, "author"],
  ["6a", "Setting and centres", DATA, "author"],
  ["6b", "Eligibility", DATA, "both"],
  ["6c", "Treatments", DATA, "author"],
  ["7", "Preparation of the data", `Methods: Predictors; ${MODEL}`, "both"],
  ["8a", "The outcome and its horizon", "Methods: Outcome", "both"],
  ["8b", "Who assessed the outcome", "Methods: Outcome", "author"],
  ["8c", "Blinding of the outcome", "Methods: Outcome", "author"],
  ["9a", "Choice of predictors", "Methods: Predictors", "both", "development"],
  ["9b", "Definition of predictors", "Methods: Predictors", "both"],
  ["9c", "Who assessed the predictors", "Methods: Predictors", "author"],
  ["10", "Sample size", "Methods: Sample size", "both"],
  ["11", "Missing data", "Methods: Missing data", "both"],
  ["12a", "How the data were divided", EVALUATION, "run", "fitted"],
  ["12b", "Handling of predictors", MODEL, "run", "development"],
  ["12c", "Type of model, and its building", MODEL, "both", "development"],
  ["12d", "Heterogeneity between clusters", EVALUATION, "run", "sites"],
  ["12e", "Measures of performance", EVALUATION, "run"],
  ["12f", "Method of updating", MODEL, "run", "update"],
  ["12g", "How predictions were calculated", MODEL, "run", "existing"],
  ["13", "Class imbalance", MODEL, "run", "development"],
  ["14", "Fairness", EVALUATION, "author"],
  ["15", "Output and thresholds", EVALUATION, "both", "fitted"],
  ["16", "Differences from development", MODEL, "author", "existing"],
  ["17", "Ethical approval", ETHICS, "author"],
  ["18a", "Funding", "Declarations", "author"],
  ["18b", "Conflicts of interest", "Declarations", "author"],
  ["18c", "Protocol", "Declarations", "author"],
  ["18d", "Registration", "Declarations", "author"],
  ["18e", "Sharing of data", "Declarations", "author"],
  ["18f", "Sharing of code", "Declarations", "author"],
  ["19", "Patient and public involvement", ETHICS, "author"],
  ["20a", "Flow of participants", "Results: Participants; Figure 1", "run"],
  ["20b", "Their characteristics", "Results: Participants; Table 1", "both"],
  ["20c", "Comparison with development", "Results", "run", "shifts"],
  ["21", "Numbers in each analysis", "Results: Participants", "run"],
  ["22", "The full model", "Results; the model's ONNX file", "both", "fitted"],
  ["23a", "Performance, with intervals", "Results: Performance", "run"],
  ["23b", "Performance across clusters", "Results", "run", "sites"],
  ["24", "Results of updating", "Results: Performance", "run", "update"],
  ["25", "Interpretation", "Discussion: Interpretation", "author"],
  ["26", "Limitations", "Discussion: Limitations", "both"],
  ["27a", "Poor or missing inputs", "Discussion: Use in practice", "author", "development"],
  ["27b", "What users must do", "Discussion: Use in practice", "author", "development"],
  ["27c", "Next steps", "Discussion: Use in practice", "author"],
];

const STATES = { run: "Met", both: "Partly met: author to complete", author: "Author to supply" };
/** These are unmet if the model was not scored. */
const OF_SCORES = ["12a", "12e", "15", "23a"];

/** `titles` has the heading of the first section of the results on each topic. */
export function checklistOf({ aim, views }: Study, titles: ReadonlyMap<string, string>): Blocks {
  const applies = (only?: string): boolean =>
    only === undefined ||
    only === aim ||
    (only === "existing" && aim !== "development") ||
    (only === "fitted" && aim !== "validation") ||
    titles.has(only);
  return [
    table(
      ["Item", "Topic", "Where", "State"],
      ITEMS.map(([number, label, place, by, only]) => {
        if (!applies(only)) return [number, label, "", "Not part of this analysis"];
        if (views.length === 0 && OF_SCORES.includes(number))
          return [number, label, "", "Not met: the model was not scored"];
        return [
          number,
          label,
          place === "Results" ? `Results: ${titles.get(only ?? "")}` : place,
          STATES[by],
        ];
      }),
    ),
    note("Highlighted text marks each place that only the author can fill."),
  ];
}
