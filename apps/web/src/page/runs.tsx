// The results of this sitting.

import { type Labels, namerFor } from "@islet/core/schema";
import { brief, count, outcomeText, withInterval } from "@islet/pages";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Headings } from "./controls.tsx";
import { useLeavingQuestion } from "./hooks.ts";
import { download, LABELS_FILE, labelsCsv, PLAN_FILE, type Settings, type Upload } from "./settings.ts";
import { differencesOf, inPageWords } from "./wording.ts";
import type { Result } from "./worker/work.ts";
import { reader } from "./workers.ts";

export interface Run extends Result {
  readonly kind: "trained" | "validated" | "updated";
  readonly table: string;
  readonly command: string;
  /** The text of study.yaml. */
  readonly plan?: string;
  readonly labels?: Labels;
  /** All that was chosen for it, with the names of any other files. */
  readonly settings: Settings;
}

export type OnRun = (run: Run) => void;

const HEADINGS = ["Run", "Table", "Outcome", "Differs in", "Rows", "AUC", "Brier score", "Calibration slope"];

function Comparison({
  runs,
  shown,
  onShow,
}: {
  runs: readonly Run[];
  shown: Run;
  onShow(run: Run): void;
}): JSX.Element {
  // These have a column of their own, or change no figure.
  const chosen = runs.map(({ settings: { model, target, labels, columns, ...rest } }) => rest);
  return (
    <>
      <div class="scroll">
        <table class="runs">
          <Headings titles={HEADINGS} />
          <tbody>
            {runs.map((run, at) => {
              const { name, outcome, labels, rows, metrics } = run.headline;
              const figures = metrics
                ? [
                    withInterval(metrics.auc),
                    withInterval(metrics.brier),
                    withInterval(metrics.calibrationSlope, brief),
                  ]
                : [];
              return (
                <tr key={String(at)}>
                  <th scope="row">
                    <label>
                      <input type="radio" name="run" checked={run === shown} onChange={() => onShow(run)} />
                      {at + 1}. {name}
                      {run.kind === "validated" && ", validated"}
                    </label>
                  </th>
                  {[
                    run.table,
                    outcomeText(outcome, namerFor(labels)),
                    differencesOf(chosen[at], chosen).join(". ") || "–",
                    count(rows),
                    ...figures,
                  ].map((cell, column) => (
                    <td key={String(column)}>{cell}</td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p class="note">
        The best of many runs looks better than it will be on new patients. If you choose among them, say how
        many you tried, and validate the one that you choose.
      </p>
    </>
  );
}

/** Leaving asks first while any run has had nothing saved. */
function useSaving(runs: readonly Run[]): (run: Run, name: string, content: string | Uint8Array) => void {
  const saved = useRef(new Set<Run>());
  useLeavingQuestion(() => runs.some((run) => !saved.current.has(run)));
  return (run, name, content) => {
    saved.current.add(run);
    download(name, content);
  };
}

/** There is at least one. */
export function Runs({ runs, onUse }: { runs: readonly Run[]; onUse(model: Upload): void }): JSX.Element {
  const [[chosen, setChosen], [fault, setFault]] = [useState<Run>(), useState("")];
  const heading = useRef<HTMLHeadingElement>(null);
  const save = useSaving(runs);
  useEffect(() => {
    setChosen(undefined);
    heading.current?.focus();
    heading.current?.scrollIntoView();
  }, [runs]);
  const run = chosen ?? runs[runs.length - 1];
  useEffect(() => setFault(""), [run]);
  const { onnx, labels, plan } = run;
  async function saveCalculator(model: Uint8Array): Promise<void> {
    const { value, questions } = await (await reader).library.calculator(model);
    if (questions) setFault(inPageWords(questions[0].text));
    else save(run, "calculator.html", value);
  }
  const downloads: [what: string, start: (() => unknown) | undefined][] = [
    ["report", () => save(run, "report.html", run.report)],
    [
      "manuscript",
      async () => save(run, "manuscript.docx", await (await reader).library.manuscript(run.whole)),
    ],
    ["model", onnx && (() => save(run, "model.onnx", onnx))],
    ["calculator", onnx && (() => saveCalculator(onnx))],
    ["plan", plan === undefined ? plan : () => save(run, PLAN_FILE, plan)],
    [
      "JSON",
      () => save(run, onnx ? "evaluation.json" : "validation.json", JSON.stringify(run.whole, null, 2)),
    ],
  ];
  return (
    <section>
      <h2 ref={heading} tabIndex={-1}>
        Results
      </h2>
      {runs.length > 1 && <Comparison runs={runs} shown={run} onShow={setChosen} />}
      <p class="buttons">
        {downloads.map(
          ([what, start]) =>
            start && (
              <button type="button" key={what} onClick={start}>
                Download the {what}
              </button>
            ),
        )}
        {onnx && (
          <button type="button" onClick={() => onUse({ name: "model.onnx", bytes: onnx })}>
            Use it on other patients
          </button>
        )}
      </p>
      {fault && (
        <p class="warning" role="alert">
          {fault}
        </p>
      )}
      <details>
        <summary>The command that repeats this run</summary>
        <pre>{run.command}</pre>
        {labels && (
          <button type="button" onClick={() => download(LABELS_FILE, labelsCsv(labels))}>
            Download {LABELS_FILE}
          </button>
        )}
      </details>
      <iframe
        key={runs.indexOf(run)}
        title="The report"
        sandbox="allow-scripts allow-downloads"
        srcdoc={run.report}
      />
    </section>
  );
}
