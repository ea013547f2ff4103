// What the user has chosen on one screen, by its controls and by answering questions.
import type { Answer } from "@islet/core/errors";
import { withAnswer } from "@islet/plan";
import { useState } from "preact/hooks";
import { type Change, changed, listIn, type Settings } from "./settings.ts";

export interface GivenAnswer extends Answer {
  /** Empty for an option of an opened plan, whose `text` is then its key. */
  readonly question: string;
}

export interface Form {
  readonly settings: Settings;
  readonly change: Change;
  /** Those that still count. */
  readonly answers: readonly GivenAnswer[];
  answer(given: GivenAnswer): void;
  takeBack(given: GivenAnswer): void;
  /** In place of all that was chosen. Each of its options stands among the answers. */
  open(plan: Settings): void;
  /** By option: what is wrong with what was typed. */
  readonly faults?: Readonly<Record<string, string>>;
}

type State = Pick<Form, "settings" | "answers">;

function counts({ change: options }: GivenAnswer, settings: Settings): boolean {
  return Object.keys(options).some((key) =>
    listIn(options, key).some((item) => listIn(settings, key).includes(item)),
  );
}

function after({ settings: before, answers }: State, changes: Settings): State {
  const settings = changed(before, changes);
  return { settings, answers: answers.filter((answer) => counts(answer, settings)) };
}

function without(state: State, { question, change: options }: GivenAnswer): State {
  // Every setting that was chosen since names that sheet's columns.
  if (question && "sheet" in options) return { settings: {}, answers: [] };
  const undone = Object.entries(options).map(([key, value]) => [
    key,
    Array.isArray(value)
      ? listIn(state.settings, key).filter((item) => !listIn(options, key).includes(item))
      : undefined,
  ]);
  return after(state, Object.fromEntries(undone));
}

export function useForm(initial: Settings = {}): Form {
  const [state, setState] = useState<State>({ settings: initial, answers: [] });
  return {
    ...state,
    change: (changes) => setState((before) => after(before, changes)),
    answer: (given) =>
      setState(({ settings, answers }) =>
        after({ settings, answers: [...answers, given] }, withAnswer(settings, given)),
      ),
    open: (plan) =>
      setState({
        settings: plan,
        answers: Object.entries(plan).map(([key, value]) => ({
          question: "",
          text: key,
          change: { [key]: value },
        })),
      }),
    takeBack: (given) => setState((before) => without(before, given)),
  };
}

/** For a box whose setting is written `current`: what was typed stays, until something else changes the setting. */
export function useTyped(
  current: string,
): [shown: string, remember: (text: string, becomes: string) => void] {
  const [typed, setTyped] = useState({ text: current, becomes: current });
  return [typed.becomes === current ? typed.text : current, (text, becomes) => setTyped({ text, becomes })];
}
