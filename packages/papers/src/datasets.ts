// The papers' tables, recognised by their columns among the user's own files.

import { readCohort, type TableOptions } from "@islet/cohort";
import { type Dataset, InputError } from "@islet/core";
import { printable } from "@islet/core/errors";
import { foldText } from "@islet/core/schema";
import { simulate } from "@islet/data-prep";
import { readColumnNames } from "@islet/tables";
import { filesIn } from "#platform";

export type DatasetName = "pima" | "debrecen" | "early-stage" | "india" | "simulated";

export interface PaperTable {
  readonly name: DatasetName;
  /** As published, with Pima's zeros as they stand. */
  readonly data: Dataset;
  /** The columns in which a zero stands for a missing value. */
  readonly zeros: readonly string[];
}

interface Signature {
  readonly name: Exclude<DatasetName, "simulated">;
  readonly options: TableOptions;
  readonly marks: readonly string[];
}

const PIMA_COLUMNS = [
  "Pregnancies",
  "Glucose",
  "BloodPressure",
  "SkinThickness",
  "Insulin",
  "BMI",
  "DiabetesPedigreeFunction",
  "Age",
];
const PIMA_ZEROS = PIMA_COLUMNS.slice(1, 6);

const SIGNATURES: readonly Signature[] = [
  { name: "pima", options: { target: "Outcome", features: PIMA_COLUMNS }, marks: PIMA_COLUMNS },
  { name: "debrecen", options: { target: "Class" }, marks: ["ma1", "exudate1", "opticdisc_diameter"] },
  {
    name: "debrecen",
    options: { target: "Class" },
    marks: Array.from({ length: 19 }, (_, at) => String(at)),
  },
  { name: "early-stage", options: { target: "class" }, marks: ["Polyuria", "Polydipsia", "Alopecia"] },
  {
    name: "india",
    options: { target: "Diabetes_Status" },
    marks: ["Postprandial_Blood_Sugar", "Waist_Hip_Ratio", "Urban_Rural"],
  },
];

export const WHERE_PUBLISHED: Readonly<Record<Signature["name"], string>> = {
  pima: `The Pima table has been withdrawn, and Islet never ships or downloads it. A copy that you already have needs the columns ${PIMA_COLUMNS.join(", ")} and Outcome.`,
  debrecen: "The Debrecen table is dataset 329 of the UCI Machine Learning Repository.",
  "early-stage": "The Early Stage table is dataset 529 of the UCI Machine Learning Repository.",
  india: 'The India table is "Diabetes Prediction in India" on Kaggle, by ankushpanday1.',
};

/** Those of the wanted tables that the folder holds. Files that are no table are passed over. */
export async function findTables(
  folder: string | undefined,
  wanted: readonly DatasetName[],
): Promise<PaperTable[]> {
  const found = new Map<DatasetName, PaperTable>();
  const files =
    folder === undefined
      ? []
      : await filesIn(folder).catch(() =>
          Promise.reject(new InputError(`${printable(folder)} is not a folder that can be read.`)),
        );
  for (const path of files) {
    const names = (
      await readColumnNames(path).catch((error) => (error instanceof InputError ? [] : Promise.reject(error)))
    ).map(foldText);
    const signature = SIGNATURES.find(({ marks, options }) =>
      [...marks, options.target].every((mark) => names.includes(foldText(mark))),
    );
    if (!signature || !wanted.includes(signature.name) || found.has(signature.name)) continue;
    const { name, options } = signature;
    const { data } = await readCohort(path, options);
    // The user's letter case gives way to the papers' names.
    const named = (given: string): string =>
      PIMA_COLUMNS.find((column) => name === "pima" && foldText(column) === foldText(given)) ?? given;
    const columns = data.table.columns.map((column) => ({
      ...column,
      name: named(column.name),
      source: named(column.name),
    }));
    const zeros = name === "pima" ? PIMA_ZEROS : [];
    found.set(name, { name, data: { ...data, table: { ...data.table, columns } }, zeros });
  }
  return wanted.flatMap((name) => found.get(name) ?? []);
}

export async function simulatedTable(rows: number): Promise<PaperTable> {
  const { data } = await readCohort(simulate({ rows }), { target: "diabetes" });
  return { name: "simulated", data, zeros: ["insulin"] };
}

/** The table with those zeros as missing values. */
export function withMissing({ data, zeros }: PaperTable): Dataset {
  const columns = data.table.columns.map((column) =>
    column.type === "number" && zeros.includes(column.name)
      ? { ...column, values: column.values.map((value) => value || Number.NaN) }
      : column,
  );
  return { ...data, table: { ...data.table, columns } };
}
