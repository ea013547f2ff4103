import type { Cohort } from "@islet/cohort";
import type { LearnerSpec } from "@islet/core";
import { kindsIn, refusePatientRows } from "@islet/core/specs";
import { type DataSource, readLabels } from "@islet/tables";
import { buildSpecs } from "../catalogue/build-specs.ts";
import type { CohortSummary } from "../results/cohort-summary.ts";
import { type Proposal, proposalOf } from "../results/study-plan.ts";
import { type Given, type Planned, type Settled, settledOptions } from "./options.ts";
import { originOf } from "./plan-file.ts";
import { openStudy, type Study, specsFor } from "./study.ts";

/** With the version, the tables' checksums and the display names, so that it needs no other file than the tables. */
export async function wholeProposal(
  source: DataSource,
  options: Settled<"train">,
  cohort: Cohort,
): Promise<Proposal> {
  const origin = await originOf({ data: source, visits: options.visits });
  return proposalOf(
    { ...options, ...origin, labels: options.labels && (await readLabels(options.labels)) },
    cohort,
  );
}

export interface Proposed extends Proposal {
  readonly summary: CohortSummary;
  readonly notices: readonly string[];
}

/** What `train` would do with these options, with no fit. It raises the same questions. */
export async function propose(source: DataSource, given: Planned<Given<"train">>): Promise<Proposed> {
  const options = await settledOptions("train", source, given);
  const { cohort, summary } = await openTraining(source, options, false);
  return { ...(await wholeProposal(source, options, cohort)), summary, notices: options.notices };
}

/** How `train` begins, with all its questions. A slip in the model is refused before the table is read. */
export async function openTraining(
  source: DataSource,
  options: Settled<"train">,
  steps: boolean,
): Promise<Study & { spec: LearnerSpec }> {
  const [draft] = buildSpecs([options.model], options.set, options);
  // A learner inside a selector only judges, and is not saved.
  const saved = options.allowPatientRows ? [] : kindsIn(draft, ({ role }) => role === "learner");
  const ask = (_: Cohort, answered: object): void =>
    refusePatientRows("allowPatientRows" in answered ? [] : saved);
  const study = await openStudy(source, options, { steps, ask }).catch((error) => {
    if (!error.questions) refusePatientRows(saved);
    throw error;
  });
  return { ...study, spec: specsFor([options.model], options, study.cohort)[0] };
}
