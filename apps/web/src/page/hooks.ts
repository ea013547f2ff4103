import type { Question } from "@islet/core/errors";
import type { TrainOptions } from "@islet/recipes";
import { proxy, type Remote } from "comlink";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answer, Work } from "./worker/work.ts";
import { reader, startWorkers, type Workers } from "./workers.ts";

/** Typing waits so long before the table is read again. */
const PAUSE_MILLISECONDS = 200;

const failure = (error: unknown): Answer<never> => ({
  questions: [
    {
      columns: [],
      text: `This could not be done (${(error as Error).message}). If the table is large, the islet command can take more than a browser.`,
      answers: [],
    },
  ],
});

/** The one worker that reads cannot be interrupted, so each check waits for its turn, and is skipped if it is outdated by then. */
let turn: Promise<void> = Promise.resolve();

const differ = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.some((input, at) => input !== b[at]);

/** The library's latest answer, which is `stale` while the inputs have changed since. With no `ask`, there is none. */
export function useAnswer<Value>(
  ask: ((library: Remote<Work>) => Promise<Answer<Value>>) | undefined,
  inputs: readonly unknown[],
): Partial<Answer<Value>> & { stale: boolean } {
  const [latest, setLatest] = useState<{ answer: Answer<Value>; inputs: readonly unknown[] }>();
  useEffect(() => {
    let isWanted = true;
    async function check(): Promise<void> {
      if (!isWanted) return;
      const answer = await reader.then(({ library }) => ask?.(library)).catch(failure);
      if (isWanted) setLatest(answer && { answer, inputs });
    }
    const timer = setTimeout(() => {
      turn = turn.then(check);
    }, PAUSE_MILLISECONDS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [...inputs]);
  if (!ask) return { stale: false };
  return { ...latest?.answer, stale: !latest || differ(inputs, latest.inputs) };
}

type OnProgress = NonNullable<TrainOptions["onProgress"]>;

export interface Progress {
  readonly label: string;
  readonly done?: number;
  /** When this part should end, by `Date.now`. */
  readonly ends?: number;
}

export interface Task {
  readonly progress?: Progress;
  readonly questions?: readonly Question[];
  run<Value>(
    work: (library: Remote<Work>, onProgress: OnProgress) => Promise<Answer<Value>>,
    onDone: (value: Value) => void,
  ): Promise<void>;
  cancel(): void;
}

/** While `isAtStake`, the browser asks before it leaves or reloads the page. */
export function useLeavingQuestion(isAtStake: () => boolean): void {
  useLayoutEffect(() => {
    const ask = (event: Event): unknown => isAtStake() && event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  });
}

/** Long work, on workers of its own. They end with it or with its screen, and so does their copy of the table. Its questions go once `inputs` change. */
export function useTask(inputs: readonly unknown[]): Task {
  const [state, setState] = useState<Pick<Task, "progress" | "questions"> & { about?: readonly unknown[] }>(
    {},
  );
  const running = useRef<Workers | undefined>(undefined);
  useLayoutEffect(() => cancel, []);
  useLeavingQuestion(() => running.current !== undefined);
  function cancel(): void {
    running.current?.stop();
    running.current = undefined;
    setState({});
  }
  async function run<Value>(
    work: (library: Remote<Work>, onProgress: OnProgress) => Promise<Answer<Value>>,
    onDone: (value: Value) => void,
  ): Promise<void> {
    const workers = startWorkers();
    running.current = workers;
    setState({ progress: { label: "Reading the table" } });
    const onProgress: OnProgress = ({ label, done, expectedSeconds }) =>
      running.current === workers &&
      setState({
        progress:
          done < 1
            ? { label: `Fitting ${label}`, done, ends: Date.now() + 1000 * expectedSeconds * (1 - done) }
            : { label: "Working out the figures" },
      });
    const answer = await workers.ready.then(({ library }) => work(library, proxy(onProgress))).catch(failure);
    if (running.current !== workers) return;
    cancel();
    if (answer.questions) setState({ questions: answer.questions, about: inputs });
    else onDone(answer.value);
  }
  const { progress, questions, about = inputs } = state;
  return { progress, questions: differ(inputs, about) ? undefined : questions, run, cancel };
}
