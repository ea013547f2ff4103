import type { Evaluation } from "@islet/recipes";
import { code, list, note, paragraph, type Sections, section, strong, styled, verbatim } from "../blocks.ts";

export function repeatSection({ seed, models, options }: Evaluation): Sections {
  const isUpdate = models[0].update !== undefined;
  const means = isUpdate
    ? styled`the same old model and these options for ${code("islet update")}`
    : styled`these options, and a spec below saved as a file for ${code("--model")}`;
  return section(
    "Repeating this run",
    paragraph(
      styled`The seed was ${strong(String(seed))}. With the same table, ${means}, one version of Islet gives the same model.`,
    ),
    verbatim(JSON.stringify(options)),
    !isUpdate && models.map(({ name, spec }) => spec && [note(name), verbatim(JSON.stringify(spec))]),
  );
}

const STILL_NEEDED = [
  "The clinical context: the intended users, the decision that the model supports, and any existing models.",
  "The source of the data, its dates, the setting and the number of centres.",
  "Who was eligible, and what treatments they had.",
  "How and when the outcome was defined and assessed, and whether its assessors were blind to the predictors.",
  "How and when each predictor was measured, and why these were the candidates.",
  "Why data are missing, and how the size of the study was arrived at.",
  "Fairness: which groups could be served worse, and how the model does for each.",
  "Ethical approval, consent, funding, conflicts of interest, the protocol and its registration.",
  "Whether the data and code are available, and how patients and the public were involved.",
  "The limitations, what users must do about poor or missing inputs, and the next steps.",
];

export function tripodSection(): Sections {
  return section(
    "What TRIPOD+AI still asks of you",
    note("This report covers the analysis and its results. A paper must also state:"),
    list(STILL_NEEDED),
  );
}
