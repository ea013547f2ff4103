// The parts that every screen is made of.
import { duration } from "@islet/pages";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { type Form, useTyped } from "./form.ts";
import type { Task } from "./hooks.ts";
import { listIn, type Settings, type Upload } from "./settings.ts";
import { optionName } from "./wording.ts";

interface Bound {
  readonly form: Form;
  /** The library's option that this sets. */
  readonly option: string;
  /** By default, the option's title. */
  readonly label?: string;
  readonly hint?: string;
}

function Field({
  id,
  label,
  hint,
  children,
}: Pick<Bound, "label" | "hint"> & { id: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

type Option = string | readonly [value: string, text: string];

function optionOf(choice: Option): JSX.Element {
  const [value, text] = typeof choice === "string" ? [choice, choice] : choice;
  return (
    <option key={value} value={value}>
      {text}
    </option>
  );
}

export function Select({
  form,
  option,
  label = optionName(option),
  hint,
  choices,
  others,
  none = "(none)",
  also,
  parse = String,
}: Bound & {
  choices: readonly Option[];
  /** Those that few want. */
  others?: readonly Option[];
  none?: string;
  also?: Settings;
  parse?: (text: string) => unknown;
}): JSX.Element {
  const id = useId();
  return (
    <Field id={id} label={label} hint={hint}>
      <select
        id={id}
        aria-describedby={hint && `${id}-hint`}
        value={String(form.settings[option] ?? "")}
        onChange={({ currentTarget }) => form.change({ ...also, [option]: parse(currentTarget.value) })}
      >
        <option value="">{none}</option>
        {choices.map(optionOf)}
        {others && <optgroup label="Others">{others.map(optionOf)}</optgroup>}
      </select>
    </Field>
  );
}

export const toNumber = (text: string): number => Number(text.replace(",", "."));

/** `parse` turns what is typed into the option's value, and `separator` goes between the items of a list. */
export function Text({
  form,
  option,
  label = optionName(option),
  hint,
  parse = String,
  separator = ", ",
}: Bound & { parse?: (text: string) => unknown; separator?: string }): JSX.Element {
  const id = useId();
  const written = (settings: Settings): string => listIn(settings, option).join(separator);
  const [text, remember] = useTyped(written(form.settings));
  const fault = form.faults?.[option];
  function take(typed: string): void {
    const changes = { [option]: typed.trim() && parse(typed.trim()) };
    remember(typed, written(changes));
    form.change(changes);
  }
  return (
    <Field id={id} label={label} hint={hint}>
      <input
        id={id}
        name={option}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={fault !== undefined}
        aria-describedby={`${id}-fault ${id}-hint`}
        value={text}
        onInput={({ currentTarget }) => take(currentTarget.value)}
      />
      <small class="fault" id={`${id}-fault`} aria-live="polite">
        {fault}
      </small>
    </Field>
  );
}

/** `assumed` are ticked until the user chooses. */
export function Ticks({
  form,
  option,
  label = optionName(option),
  choices,
  assumed = [],
}: Bound & { choices: readonly string[]; assumed?: readonly string[] }): JSX.Element {
  const ticked = option in form.settings ? listIn(form.settings, option) : assumed;
  const toggle = (choice: string): void =>
    form.change({
      [option]: ticked.includes(choice)
        ? ticked.filter((other) => other !== choice)
        : [...listIn(form.settings, option), choice],
    });
  return (
    <fieldset>
      <legend>{label}</legend>
      {choices.map((choice) => (
        <label key={choice}>
          <input type="checkbox" checked={ticked.includes(choice)} onChange={() => toggle(choice)} />
          {choice}
        </label>
      ))}
    </fieldset>
  );
}

/** A packed file, such as a workbook, grows about five times when it is read. */
const [MOST_BYTES, PACKING] = [100e6, 5];

export function Drop({
  label,
  upload,
  onUpload,
  isTable = true,
  children,
}: {
  label: string;
  upload?: Upload;
  onUpload(upload: Upload): void;
  isTable?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const id = useId();
  const [[isOver, setOver], [fault, setFault]] = [useState(false), useState("")];
  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    const isTooLarge =
      file.size * (isTable && /\.(gz|xlsx|ods|parquet)$/i.test(file.name) ? PACKING : 1) > MOST_BYTES;
    setFault(
      isTooLarge
        ? `${file.name} is too large for a browser. The islet command can take it: run "islet train" on it.`
        : "",
    );
    if (!isTooLarge)
      await file.arrayBuffer().then(
        (bytes) => onUpload({ name: file.name, bytes: new Uint8Array(bytes) }),
        () => setFault(`${file.name} cannot be read.`),
      );
  }
  const hover =
    (over: boolean) =>
    (event: DragEvent): void => {
      event.preventDefault();
      setOver(over);
      if (event.type === "drop") void take(event.dataTransfer?.files[0]);
    };
  return (
    <fieldset
      class={isOver ? "drop over" : "drop"}
      onDragOver={hover(true)}
      onDragLeave={hover(false)}
      onDrop={hover(false)}
    >
      <div class="buttons">
        <button type="button" onClick={() => document.getElementById(id)?.click()}>
          {label}
        </button>
        <input
          id={id}
          type="file"
          hidden
          aria-label={label}
          onChange={({ currentTarget }) =>
            take(currentTarget.files?.[0]).then(() => Object.assign(currentTarget, { value: "" }))
          }
        />
        <span>{upload ? <b>{upload.name}</b> : "or drop it here"}</span>
        {children}
      </div>
      {fault && (
        <p class="warning" role="alert">
          {fault}
        </p>
      )}
    </fieldset>
  );
}

export function Running({ task: { progress, cancel } }: { task: Task }): JSX.Element | null {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = progress && setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, [progress === undefined]);
  if (!progress) return null;
  const left = ((progress.ends ?? 0) - Math.max(now, Date.now())) / 1000;
  return (
    <p class="buttons">
      <button type="button" onClick={cancel}>
        Cancel
      </button>
      {progress.done ? (
        <progress aria-label="Progress" value={progress.done} />
      ) : (
        <progress aria-label="Progress" />
      )}
      <span>
        {progress.label}
        {left > 0 && `: about ${duration(left)} left`}
      </span>
    </p>
  );
}

export function Headings({ titles }: { titles: readonly string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {titles.map((title) => (
          <th scope="col" key={title}>
            {title}
          </th>
        ))}
      </tr>
    </thead>
  );
}
