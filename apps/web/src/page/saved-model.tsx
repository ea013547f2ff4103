import { countOf, listOf } from "@islet/core/errors";
import { inputFieldsOf } from "@islet/core/model-file";
import { labelsOf, namerFor } from "@islet/core/schema";
import { outcomeText } from "@islet/pages";
import type { ModelMetadata, ValidateOptions } from "@islet/recipes";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { MissingChoice, MomentChoice, RowsChoice } from "./choices.tsx";
import { Drop, Running, Select, Text } from "./controls.tsx";
import { useForm } from "./form.ts";
import { useAnswer, useTask } from "./hooks.ts";
import { OutcomeChoices } from "./outcomes/choices.tsx";
import { toHorizons } from "./outcomes/event/choices.tsx";
import { byTimesText } from "./outcomes/event/wording.ts";
import { Answers, FaultLinks, Questions } from "./questions.tsx";
import type { OnRun, Run } from "./runs.tsx";
import { commandLine, download, type Upload } from "./settings.ts";
import { inPageWords, sorted } from "./wording.ts";

function aboutText({ outcome, horizons, schema }: ModelMetadata): string {
  const needs = listOf(
    inputFieldsOf(schema).map(({ name }) => name),
    30,
  );
  return `It gives the risk${outcome ? ` of ${outcomeText(outcome, namerFor(labelsOf([outcome])))}` : ""}${byTimesText({ horizons, outcome })}, from ${needs}.`;
}

/** It starts afresh for each table. */
function Uses({
  model,
  table,
  metadata: { outcome, schema, horizons },
  onRun,
}: {
  model: Upload;
  table: Upload;
  metadata: ModelMetadata;
  onRun: OnRun;
}): JSX.Element {
  const chosen = useForm();
  const all = chosen.settings;
  const [visits, setVisits] = useState<Upload>();
  const [predicted, setPredicted] = useState<{ csv: string; rows: number; notices: readonly string[] }>();
  const { keep, site, bootstrap, ...settings } = all;
  const options = { ...settings, visits: visits?.bytes } as ValidateOptions;
  const { sheet, encoding, decimal } = options;
  const view = useAnswer(
    (library) => library.columns(table.bytes, { sheet, encoding, decimal }),
    [table, sheet, encoding, decimal],
  );
  const identifier = view.value?.columns.find(({ isIdentifier }) => isIdentifier)?.name;
  useEffect(() => chosen.change({ keep: identifier }), [identifier]);
  const task = useTask([model, table, all, visits]);
  // Risks on the screen, and those on their way, belong to the settings on the screen.
  useLayoutEffect(() => {
    task.cancel();
    setPredicted(undefined);
  }, [model, table, all, visits]);
  const { faults, questions } = sorted(task.questions, [
    ...["positiveAbove"].filter((option) => option in settings),
    ...(schema.visits ? ["asOf"] : []),
  ]);
  const form = { ...chosen, faults };
  const columns = view.value?.columns ?? [];

  const toValidate = site ? { site: String(site) } : {};
  const toUpdate = bootstrap ? { bootstrap: Number(bootstrap) } : {};
  const about = (command: string, own: object): Pick<Run, "table" | "command" | "settings"> => ({
    table: table.name,
    command: commandLine(command, [model, table], { ...settings, ...own }, visits),
    settings: { ...settings, ...own, visits: visits?.name },
  });
  const actions: [label: string, hint: string, run: () => Promise<void>][] = [
    [
      "Predict",
      "gives each patient's risk, from 0 to 1.",
      () =>
        task.run(
          (library) =>
            library.predict(model.bytes, table.bytes, {
              ...options,
              keep: keep ? [String(keep)] : undefined,
            }),
          setPredicted,
        ),
    ],
    [
      "Validate",
      "says how good the model is for these patients. It needs their outcomes.",
      () =>
        task.run(
          (library) => library.validate(model.bytes, table.bytes, { ...options, ...toValidate }),
          (result) => onRun({ ...result, kind: "validated", ...about("validate", toValidate) }),
        ),
    ],
    [
      "Update",
      "repairs the model for these patients. It needs their outcomes.",
      () =>
        task.run(
          (library, onProgress) =>
            library.update(model.bytes, table.bytes, { ...options, ...toUpdate }, onProgress),
          (result) => onRun({ ...result, kind: "updated", ...about("update", toUpdate) }),
        ),
    ],
  ];
  return (
    <>
      {schema.visits?.isOneTable === false && (
        <Drop
          label="Choose their visits"
          upload={visits}
          onUpload={(upload) => {
            setVisits(upload);
            form.change({ visitsSheet: undefined });
          }}
        />
      )}
      <Answers form={form} />
      <Questions questions={view.questions} form={form} />
      <h2>3. Use it</h2>
      <div class="fields">
        <RowsChoice form={form} />
        <MissingChoice form={form} />
        {schema.visits && <MomentChoice form={form} />}
        <Select
          form={form}
          option="keep"
          hint="Such as the patient number."
          choices={columns.map(({ name }) => name)}
        />
        {horizons && (
          <Text
            form={form}
            option="horizon"
            hint="Leave it empty for the times of training."
            parse={toHorizons}
          />
        )}
        <Select
          form={form}
          option="site"
          hint="Validation then pools each site's figures."
          choices={columns.map(({ name }) => name)}
        />
        <Text form={form} option="bootstrap" hint="Such as 200, to measure an update's optimism." />
      </div>
      {outcome && (
        <details>
          <summary>Another name or coding of the outcome</summary>
          <OutcomeChoices form={form} columns={columns} trained={outcome} />
        </details>
      )}
      {actions.map(([label, hint, run]) => (
        <p class="buttons" key={label}>
          <button
            type="button"
            class="main"
            disabled={!view.value || view.stale || task.progress !== undefined}
            onClick={run}
          >
            {label}
          </button>
          {hint}
        </p>
      ))}
      <Running task={task} />
      <FaultLinks form={form} />
      <Questions questions={questions} form={form} />
      {predicted && (
        <>
          <p class="buttons" role="status">
            <button type="button" onClick={() => download("risks.csv", predicted.csv)}>
              Download the risks
            </button>
            {countOf(predicted.rows, "risk")}. These are the first:
          </p>
          <pre>{predicted.csv.split("\n", 7).join("\n")}</pre>
          {predicted.notices.map((notice) => (
            <p class="warning" key={notice}>
              {inPageWords(notice)}
            </p>
          ))}
        </>
      )}
    </>
  );
}

export function SavedModel({
  model,
  onModel,
  onRun,
}: {
  model?: Upload;
  onModel(upload: Upload): void;
  onRun: OnRun;
}): JSX.Element {
  const [{ table, serial }, setTable] = useState<{ table?: Upload; serial: number }>({ serial: 0 });
  const { value, questions, stale } = useAnswer(model && ((library) => library.about(model.bytes)), [model]);
  return (
    <>
      <h2>1. Open a model</h2>
      <Drop label="Choose a model.onnx" upload={model} onUpload={onModel} isTable={false} />
      <Questions questions={questions} />
      {model && value && !stale && (
        <>
          <p>{aboutText(value)}</p>
          <h2>2. Open a table of patients</h2>
          <Drop
            label="Choose the new patients"
            upload={table}
            onUpload={(upload) => setTable({ table: upload, serial: serial + 1 })}
          />
          {table && <Uses key={serial} model={model} table={table} metadata={value} onRun={onRun} />}
        </>
      )}
    </>
  );
}
