import "./no-eval.ts";
import { type JSX, render } from "preact";
import { useRef, useState } from "preact/hooks";
import { NewModel } from "./new-model.tsx";
import { PublishedModel } from "./published-model.tsx";
import { type Run, Runs } from "./runs.tsx";
import { SavedModel } from "./saved-model.tsx";
import type { Upload } from "./settings.ts";
import { StudySize } from "./study-size.tsx";

const SCREENS = ["Make a model", "Use a saved model", "Type in a published model", "Size a study"] as const;

function Workbench(): JSX.Element {
  const [screen, setScreen] = useState<(typeof SCREENS)[number]>("Make a model");
  const wasOpened = useRef(false);
  wasOpened.current ||= screen === "Type in a published model";
  const [model, setModel] = useState<Upload>();
  const [runs, setRuns] = useState<readonly Run[]>([]);
  const add = (run: Run): void => setRuns((before) => [...before, run]);
  function use(upload: Upload): void {
    setModel(upload);
    setScreen("Use a saved model");
    scrollTo(0, 0);
  }
  return (
    <>
      <p class="lead">
        Everything happens in this page. It can open no connection, and keeps nothing once you close it. It is
        a research tool, and not a medical device.
      </p>
      <p class="buttons">
        {SCREENS.map((name) => (
          <button type="button" key={name} aria-pressed={screen === name} onClick={() => setScreen(name)}>
            {name}
          </button>
        ))}
      </p>
      <div hidden={screen !== "Make a model"}>
        <NewModel onRun={add} />
      </div>
      <div hidden={screen !== "Use a saved model"}>
        <SavedModel model={model} onModel={setModel} onRun={add} />
      </div>
      {screen === "Size a study" && <StudySize />}
      {/* It is made when it is first wanted, and then keeps what was typed. */}
      <div hidden={screen !== "Type in a published model"}>
        {wasOpened.current && <PublishedModel onUse={use} />}
      </div>
      {runs.length > 0 && <Runs runs={runs} onUse={use} />}
    </>
  );
}

// A file that misses its box would otherwise replace the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
render(<Workbench />, document.getElementById("app") as HTMLElement);
