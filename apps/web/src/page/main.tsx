import "./no-eval.ts";
import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { NewModel } from "./new-model.tsx";
import { type Run, Runs } from "./runs.tsx";
import { SavedModel } from "./saved-model.tsx";
import type { Upload } from "./settings.ts";

function Workbench(): JSX.Element {
  const [isNew, setNew] = useState(true);
  const [model, setModel] = useState<Upload>();
  const [runs, setRuns] = useState<readonly Run[]>([]);
  const add = (run: Run): void => setRuns((before) => [...before, run]);
  function use(upload: Upload): void {
    setModel(upload);
    setNew(false);
    scrollTo(0, 0);
  }
  return (
    <>
      <p class="lead">
        Everything happens in this page. It can open no connection, and keeps nothing once you close it. It is
        a research tool, and not a medical device.
      </p>
      <p class="buttons">
        <button type="button" aria-pressed={isNew} onClick={() => setNew(true)}>
          Make a model
        </button>
        <button type="button" aria-pressed={!isNew} onClick={() => setNew(false)}>
          Use a saved model
        </button>
      </p>
      <div hidden={!isNew}>
        <NewModel onRun={add} />
      </div>
      <div hidden={isNew}>
        <SavedModel model={model} onModel={setModel} onRun={add} />
      </div>
      {runs.length > 0 && <Runs runs={runs} onUse={use} />}
    </>
  );
}

// A file that misses its box would otherwise replace the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
render(<Workbench />, document.getElementById("app") as HTMLElement);
