import { countOf, listOf } from "@islet/core/errors";
import { labelsOf, namerFor } from "@islet/core/schema";
import { outcomeText, timeText } from "@islet/pages";
import type { ModelMetadata, ValidateOptions } from "@islet/recipes";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { RowsChoice } from "./choices.tsx";
import { Drop, Questions, Running, Select, withoutFlags } from "./controls.tsx";
import { useAnswer, useTask } from "./hooks.ts";
import type { OnRun } from "./runs.tsx";
import { changed, commandLine, download, type Settings, type Upload } from "./settings.ts";

function aboutText({ outcome, horizons, schema: { fields, visits } }: ModelMetadata): string {
  const needs = listOf(
    [...fields, ...(visits?.series ?? [])].map(({ name }) => name),
    30,
  );
  return `It gives the risk${outcome ? ` of ${outcomeText(outcome, namerFor(labelsOf([outcome])))}` : ""}${horizons ? ` by ${horizons.map(({ name }) => timeText(name, outcome)).join(" and ")}` : ""}, from ${needs}.`;
}

function Uses({
  model,
  table,
  needsVisits,
  onRun,
}: {
  model: Upload;
  table: Upload;
  needsVisits: boolean;
  onRun: OnRun;
}): JSX.Element {
  const [all, setSettings] = useState<Settings>({});
  const [visits, setVisits] = useState<Upload>();
  const [predicted, setPredicted] = useState<{ csv: string; rows: number; notices: readonly string[] }>();
  const form = {
    settings: all,
    change: (changes: Settings) => setSettings((before) => changed(before, changes)),
  };
  const { keep, ...settings } = all;
  const options = { ...settings, visits: visits?.bytes } as ValidateOptions;
  const { sheet, encoding, decimal } = options;
  const view = useAnswer(
    (library) => library.columns(table.bytes, { sheet, encoding, decimal }),
    [table, sheet, encoding, decimal],
  );
  const identifier = view.value?.columns.find(({ isIdentifier }) => isIdentifier)?.name;
  useEffect(() => form.change({ keep: identifier }), [identifier]);
  const task = useTask([model, table, all, visits]);
  useEffect(() => setPredicted(undefined), [model, table, all, visits]);

  const about = (command: string): { table: string; command: string } => ({
    table: table.name,
    command: commandLine(command, [model, table], settings, visits),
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
          (library) => library.validate(model.bytes, table.bytes, options),
          (result) => onRun({ ...result, kind: "validated", ...about("validate") }),
        ),
    ],
    [
      "Update",
      "repairs the model for these patients. It needs their outcomes.",
      () =>
        task.run(
          (library, onProgress) => library.update(model.bytes, table.bytes, options, onProgress),
          (result) => onRun({ ...result, kind: "updated", ...about("update") }),
        ),
    ],
  ];
  return (
    <>
      {needsVisits && <Drop label="Choose their visits" upload={visits} onUpload={setVisits} />}
      <Questions questions={view.questions} form={form} />
      <h2>3. Use it</h2>
      <div class="fields">
        <RowsChoice form={form} />
        <Select
          form={form}
          option="keep"
          label="Copy beside each risk"
          hint="Such as the patient number."
          choices={view.value?.columns.map(({ name }) => name) ?? []}
        />
      </div>
      {actions.map(([label, hint, run]) => (
        <p class="buttons" key={label}>
          <button
            type="button"
            class="main"
            disabled={!view.value || task.progress !== undefined}
            onClick={run}
          >
            {label}
          </button>
          {hint}
        </p>
      ))}
      <Running task={task} />
      <Questions questions={task.questions} form={form} />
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
              {withoutFlags(notice)}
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
  const [table, setTable] = useState<Upload>();
  const { value, questions, stale } = useAnswer(model && ((library) => library.about(model.bytes)), [model]);
  return (
    <>
      <h2>1. Open a model</h2>
      <Drop label="Choose a model.onnx" upload={model} onUpload={onModel} isTable={false} />
      <Questions questions={questions} form={{ settings: {}, change() {} }} />
      {model && value && !stale && (
        <>
          <p>{aboutText(value)}</p>
          <h2>2. Open a table of patients</h2>
          <Drop label="Choose the new patients" upload={table} onUpload={setTable} />
          {table && (
            <Uses
              key={table.name}
              model={model}
              table={table}
              needsVisits={value.schema.visits?.isOneTable === false}
              onRun={onRun}
            />
          )}
        </>
      )}
    </>
  );
}
