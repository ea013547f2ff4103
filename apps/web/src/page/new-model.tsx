import { countOf, listOf } from "@islet/core/errors";
import { type Labels, namerFor } from "@islet/core/schema";
import { count, cutText, outcomeText, percent, sizeText } from "@islet/pages";
import type { CohortSummary, Plan, Planned, TrainOptions } from "@islet/recipes";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { StudyChoices, VisitChoices } from "./choices.tsx";
import { Columns } from "./columns.tsx";
import { Drop, Running } from "./controls.tsx";
import { DerivedColumns } from "./derived-columns.tsx";
import { useForm } from "./form.ts";
import { useAnswer, useTask } from "./hooks.ts";
import { OTHER_OPTIONS, OtherOptions } from "./other-options.tsx";
import { OutcomeChoices } from "./outcomes/choices.tsx";
import { byTimesText } from "./outcomes/event/wording.ts";
import { OpenPlan, planFileOf } from "./plan-file.tsx";
import { Answers, FaultLinks, Questions } from "./questions.tsx";
import type { OnRun } from "./runs.tsx";
import { changed, commandLine, download, PLAN_FILE, type Upload } from "./settings.ts";
import { inPageWords, sorted } from "./wording.ts";
import { reader } from "./workers.ts";

const SIMULATED = { name: "simulated.csv", rows: 1000 };
/** The options that are typed, beside the condition on rows. */
const BOXES = [
  "asOf",
  "bootstrap",
  "derive",
  "horizon",
  "maxFeatures",
  "positiveAbove",
  "riskFrom",
  ...OTHER_OPTIONS,
];

function Summary({ summary }: { summary: CohortSummary }): JSX.Element {
  const { outcome, positives, rows, features, exclusions, findings } = summary;
  const byTimes = byTimesText(summary);
  return (
    <>
      <p>
        <b>{sizeText(summary)}</b>, of which {count(positives)} ({percent(positives / rows)}) have the
        outcome, {outcomeText(outcome, namerFor(summary.labels)) + cutText(outcome, summary.labels)}, and{" "}
        <b>{countOf(features.length, "predictor")}</b>.
        {exclusions.map(({ reason, rows: excluded }) => ` Left out ${reason}: ${countOf(excluded, "row")}.`)}
        {summary.visits &&
          ` Left out for coming after the moment of prediction: ${countOf(summary.visits.rows.later, "visit")}.`}
        {byTimes && ` The model will give the risk${byTimes}.`}
      </p>
      {findings
        .filter(({ handled }) => !handled)
        .map(({ message }) => (
          <p class="warning" key={message}>
            {inPageWords(message)}
          </p>
        ))}
    </>
  );
}

/** It starts afresh for each table. */
function Study({
  table,
  isSimulated,
  onRun,
}: {
  table: Upload;
  isSimulated: boolean;
  onRun: OnRun;
}): JSX.Element {
  const chosen = useForm(isSimulated ? { target: "diabetes" } : {});
  const { settings } = chosen;
  const [visits, setVisits] = useState<Upload>();
  // What an opened plan says of its files, by which a change in them is noticed.
  const [{ visits: visitsFile, ...origin }, setOrigin] = useState<
    Pick<Plan, "islet" | "checksums" | "visits">
  >({});
  const options = { ...settings, plan: origin, visits: visits?.bytes } as Planned<TrainOptions>;
  function open({ islet, checksums, data, visits: named, backend, evaluate, ...plan }: Plan): void {
    setOrigin({ islet, checksums, visits: named });
    // A page cannot follow a path.
    chosen.open(changed(plan, typeof plan.labels === "string" ? { labels: undefined } : {}));
  }
  const lacksVisits = visitsFile !== undefined && !visits;
  const { sheet, encoding, decimal } = options;
  const view = useAnswer(
    (library) => library.columns(table.bytes, { sheet, encoding, decimal }),
    [sheet, encoding, decimal],
  );
  const { missing, numeric } = options;
  const cleaned = useAnswer(
    view.value && (missing ?? numeric)
      ? (library) => library.columns(table.bytes, { sheet, encoding, decimal, missing, numeric })
      : undefined,
    [view.value, missing, numeric],
  );
  const read = useAnswer(
    view.value && options.target && !lacksVisits
      ? (library) => library.propose(table.bytes, options)
      : undefined,
    [view.value, settings, visits],
  );
  const summary = read.value?.summary;
  const task = useTask([settings, visits]);
  const boxes = Object.keys(settings).flatMap((option) =>
    option === "followUp" ? "horizon" : BOXES.includes(option) ? option : [],
  );
  const [checked, tried] = [read.questions, task.questions].map((asked) => sorted(asked, boxes));
  const form = { ...chosen, faults: { ...(!read.stale && checked.faults), ...tried.faults } };
  if (!view.value)
    return (
      <>
        <OpenPlan onPlan={open} />
        <Answers form={form} />
        {view.stale ? (
          <p role="status">Reading {table.name}…</p>
        ) : (
          <Questions questions={view.questions} form={form} />
        )}
      </>
    );

  const { columns, rows } = cleaned.value ?? view.value;
  const command = `${isSimulated ? `islet simulate --rows ${SIMULATED.rows} --out ${SIMULATED.name}\n` : ""}${commandLine("train", [table], settings, visits)}`;
  const hasVisits = visits !== undefined || options.visitTime !== undefined;
  const start = (): Promise<void> =>
    task.run(
      (library, onProgress) => library.train(table.bytes, options, onProgress),
      async ({ proposal, ...result }) =>
        onRun({
          ...result,
          plan: await planFileOf(proposal, table, visits),
          kind: "trained",
          table: table.name,
          command,
          labels: settings.labels as Labels,
          settings: { ...settings, visits: visits?.name },
        }),
    );
  return (
    <>
      <OpenPlan onPlan={open} />
      {lacksVisits && (
        <p class="warning" role="alert">
          The plan reads visits from {visitsFile}. Choose that table under step 4.
        </p>
      )}
      {read.value?.notices.map((notice) => (
        <p class="warning" key={notice}>
          {notice}
        </p>
      ))}
      <h2>2. Choose the outcome</h2>
      <OutcomeChoices form={form} columns={columns} read={summary?.outcome} />
      <Answers form={form} />
      <div class={read.stale ? "outdated" : undefined}>
        {!hasVisits && <Questions questions={checked.questions} form={form} />}
        {summary && <Summary summary={summary} />}
      </div>
      <h2>3. Check the columns</h2>
      <p>
        The table has {countOf(rows, "row")} and {countOf(columns.length, "column")}. Leave out anything that
        is recorded after the moment of prediction: only you can know that.
      </p>
      <Columns columns={columns} form={form} summary={summary} />
      <DerivedColumns form={form} />
      <h2>4. Train</h2>
      <details>
        <summary>Model, rows, site, subgroups and an existing score</summary>
        <StudyChoices form={form} columns={columns} />
      </details>
      <details open={visitsFile !== undefined || undefined}>
        <summary>Visits</summary>
        <VisitChoices form={form} columns={columns} visits={visits} onVisits={setVisits} />
      </details>
      <details>
        <summary>All other options</summary>
        <OtherOptions form={form} />
      </details>
      {hasVisits && <Questions questions={checked.questions} form={form} />}
      {summary?.visits && (
        <p>
          Read from the visits:{" "}
          {listOf(
            summary.visits.courses.map(({ name }) => name),
            40,
          )}
          .
        </p>
      )}
      <p class="buttons">
        <button
          type="button"
          class="main"
          disabled={!options.target || (!read.stale && !read.value) || task.progress !== undefined}
          onClick={start}
        >
          Train
        </button>
        <button
          type="button"
          disabled={read.stale || !read.value}
          onClick={async () => read.value && download(PLAN_FILE, await planFileOf(read.value, table, visits))}
        >
          Save the plan
        </button>
        <span role="status">
          {!options.target
            ? "Choose the outcome first."
            : read.stale
              ? "Checking the table…"
              : checked.questions.length > 0 &&
                `First ${checked.questions[0].answers.length > 0 ? "answer the question" : "see the message"} ${hasVisits ? "above" : "under step 2"}.`}
        </span>
      </p>
      <Running task={task} />
      <FaultLinks form={form} />
      {!read.questions && <Questions questions={tried.questions} form={form} />}
    </>
  );
}

export function NewModel({ onRun }: { onRun: OnRun }): JSX.Element {
  const [{ table, isSimulated, serial }, setTable] = useState<{
    table?: Upload;
    isSimulated: boolean;
    serial: number;
  }>({ isSimulated: false, serial: 0 });
  const take = (upload: Upload, simulated = false): void =>
    setTable((before) => ({ table: upload, isSimulated: simulated, serial: before.serial + 1 }));
  const simulate = async (): Promise<void> =>
    take({ name: SIMULATED.name, bytes: await (await reader).library.simulated(SIMULATED.rows) }, true);
  return (
    <>
      <h2>1. Open a table</h2>
      <Drop label="Choose a CSV file or a workbook" upload={table} onUpload={take}>
        <button type="button" onClick={simulate}>
          Try the simulated cohort
        </button>
      </Drop>
      {table ? (
        <Study key={serial} table={table} isSimulated={isSimulated} onRun={onRun} />
      ) : (
        <p class="note">
          It needs a row for each patient or visit, a column for the outcome, and the columns to predict that
          from.
        </p>
      )}
    </>
  );
}
