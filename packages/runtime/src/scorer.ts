// Patients from another program. They take the way that a file's rows do, but each succeeds or fails alone.

import type { ModelMetadata } from "@islet/core";
import { InputError } from "@islet/core/errors";
import { inputFieldsOf } from "@islet/core/model-file";
import type { PatientOptions, Patients } from "@islet/tables";
import { tablesOf } from "./histories.ts";
import type { Horizons } from "./outcomes/horizons.ts";
import { checkedPatient } from "./patient.ts";
import { type PatientRisks, type Risks, risksOfRow } from "./risks.ts";
import { lacksValue, unfamiliarColumns } from "./unfamiliar.ts";

export interface Score extends PatientRisks {
  /** The columns that had no value, and the series that had no result. */
  readonly gaps: string[];
  /** The columns with a new category, or a value far outside the training range. */
  readonly unfamiliar: string[];
  /** For a model of histories: what was not read of this one, in the sentences of `predict`. */
  readonly notices?: readonly string[];
}

/** Why one patient has no risk. */
export interface Refusal {
  readonly error: InputError;
}

export type ScoreOptions = Pick<PatientOptions, "numeric"> & { readonly horizon?: Horizons };

export interface Scorer {
  /** One patient, who must have every column, with null for a missing value. It is safe to give it a request's body. */
  score(patient: unknown, options?: ScoreOptions): Promise<Score>;
  /** Several such patients. One who cannot be scored gets an `error` in place of a risk, and the others are not affected. */
  scoreAll(patients: readonly unknown[], options?: ScoreOptions): Promise<(Score | Refusal)[]>;
}

type Predictor = (
  rows: readonly object[],
  options: PatientOptions & ScoreOptions,
) => AsyncIterable<Patients & { all: Risks }>;

export function scorerOf(schema: ModelMetadata["schema"], predict: Predictor): Scorer {
  const inputs = inputFieldsOf(schema);

  async function scoresOf(rows: readonly object[], options: PatientOptions & ScoreOptions): Promise<Score[]> {
    const scores: Score[] = [];
    for await (const { all, table, notices } of predict(rows, { ...options, areApart: true })) {
      const unfamiliar = unfamiliarColumns(inputs, table);
      for (const row of all.risks.keys())
        scores.push({
          ...risksOfRow(all, row),
          gaps: table.columns.filter((column) => lacksValue(column, row)).map(({ name }) => name),
          unfamiliar: unfamiliar[row],
          ...(schema.visits && { notices }),
        });
    }
    return scores;
  }

  async function score(given: unknown, { numeric, horizon }: ScoreOptions = {}): Promise<Score> {
    const fixed = checkedPatient(given, schema.fields);
    const { patient = fixed, ...history } = schema.visits
      ? tablesOf(fixed, Object(given), schema.visits)
      : {};
    return (await scoresOf([patient], { ...history, numeric, horizon }))[0];
  }

  async function scoreAll(
    patients: readonly unknown[],
    options: ScoreOptions = {},
  ): Promise<(Score | Refusal)[]> {
    if (patients.length === 0) return [];
    const checked = (patient: unknown): object => checkedPatient(patient, schema.fields);
    try {
      if (patients.length === 1) return [await score(patients[0], options)];
      // Histories are read one at a time, so that one patient's dates never settle how another's are read.
      if (!schema.visits)
        return await scoresOf(patients.map(checked), { numeric: options.numeric, horizon: options.horizon });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (patients.length === 1) return [{ error }];
    }
    const half = patients.length >> 1;
    const first = await scoreAll(patients.slice(0, half), options);
    return first.concat(await scoreAll(patients.slice(half), options));
  }

  return { score, scoreAll };
}
