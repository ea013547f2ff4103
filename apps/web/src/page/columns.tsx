// Each column, what Islet decided about it, and the ways to change that.

import { quote } from "@islet/core/errors";
import type { Labels } from "@islet/core/schema";
import { count } from "@islet/pages";
import type { CohortSummary, ColumnView } from "@islet/recipes";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Headings } from "./controls.tsx";
import { type Form, useTyped } from "./form.ts";
import { listIn, type Settings } from "./settings.ts";
import { inPageWords } from "./wording.ts";

const ROLES = { drop: "Leave out", numeric: "Measurement", categorical: "Category", group: "Patient number" };
const LISTS = ["drop", "numeric", "categorical"];
const OTHER_ROLES = {
  target: "The outcome",
  followUp: "The follow-up",
  start: "The start of follow-up",
  entry: "The entry",
  site: "The site",
  weights: "The weights",
  cluster: "The cluster",
  strata: "The stratum",
  counts: "The count of patients",
  compare: "The existing score",
  visitTime: "The time of the visit",
  key: "The patient",
};
const HEADINGS = [
  "Column",
  "Values",
  "Islet's decision",
  "Role",
  "Codes for missing",
  "Display name",
  "Unit",
];
const PAGE_ROWS = 60;

function Picture({ bars }: Pick<ColumnView, "bars">): JSX.Element {
  const [top, width] = [Math.max(1, ...bars), Math.min(14, 96 / bars.length)];
  const outline = bars.map(
    (height, at) =>
      `M${at * width} 26v${-Math.max(Number(height > 0), (26 * height) / top)}h${width - 1}V26z`,
  );
  return (
    <svg width="96" height="26" aria-hidden="true">
      <path d={outline.join("")} />
    </svg>
  );
}

const hasOtherRole = (name: string, settings: Settings): boolean =>
  [...Object.keys(OTHER_ROLES), "group"].some((option) => listIn(settings, option).includes(name));

/** An opened plan's roles, but for those that the user now chooses. */
function rolesWithout({ columns }: Settings, names: readonly string[]): unknown {
  return columns && Object.fromEntries(Object.entries(columns).filter(([name]) => !names.includes(name)));
}

/** Uses or leaves out these columns. One with another role stays as it is. */
function setUsed({ settings, change }: Form, names: readonly string[], isUsed: boolean): void {
  const others = listIn(settings, "drop").filter((name) => !names.includes(name));
  change({
    columns: rolesWithout(settings, names),
    drop: [...others, ...(isUsed ? [] : names.filter((name) => !hasOtherRole(name, settings)))],
  });
}

function decisionOn(name: string, settings: Settings, summary?: CohortSummary): string {
  const otherRole = Object.entries(OTHER_ROLES).find(([option]) => listIn(settings, option).includes(name));
  if (otherRole) return otherRole[1];
  if (listIn(settings, "drop").includes(name)) return "Left out by you";
  if (!summary) return "";
  if (summary.groupColumn === name) return "Keeps each patient's rows together";
  const reason = summary.leftOut.find((column) => column.name === name)?.reason;
  if (reason || !summary.features.includes(name)) return `Left out${reason ? `: ${reason}` : ""}`;
  return `Predictor, as a ${summary.categorical.includes(name) ? "category" : "number"}`;
}

function Row({
  column,
  form,
  summary,
}: {
  column: ColumnView;
  form: Form;
  summary?: CohortSummary;
}): JSX.Element {
  const { settings, change } = form;
  const { name, type, missing, extent } = column;
  const labels = (settings.labels ?? {}) as Labels;
  const display = Object.hasOwn(labels, name) ? labels[name] : {};
  const role = Object.keys(ROLES).find((option) => listIn(settings, option).includes(name)) ?? "";
  const isOwn = (item: string): boolean => item.startsWith(`${name}=`);
  const codes = listIn(settings, "missing")
    .filter(isOwn)
    .map((item) => item.slice(name.length + 1))
    .join();

  function setRole(next: string): void {
    const others = (option: string): string[] => listIn(settings, option).filter((other) => other !== name);
    const lists = LISTS.map((option) => [option, [...others(option), ...(option === next ? [name] : [])]]);
    change({
      ...Object.fromEntries(lists),
      columns: rolesWithout(settings, [name]),
      group: next === "group" ? name : role === "group" ? undefined : settings.group,
    });
  }
  const [typedCodes, remember] = useTyped(codes);
  function setCodes(text: string): void {
    const isGiven = /[^\s,]/.test(text);
    remember(text, isGiven ? text : "");
    change({
      missing: [
        ...listIn(settings, "missing").filter((item) => !isOwn(item)),
        ...(isGiven ? [`${name}=${text}`] : []),
      ],
    });
  }
  const labelInput = (part: "label" | "unit", title: string): JSX.Element => (
    <input
      aria-label={`${title} of ${name}`}
      autocomplete="off"
      value={display[part] ?? ""}
      onInput={({ currentTarget }) =>
        change({ labels: { ...labels, [name]: { ...display, [part]: currentTarget.value || undefined } } })
      }
    />
  );
  return (
    <tr>
      <th scope="row">
        <label>
          <input
            type="checkbox"
            aria-label={`Use ${name}`}
            checked={role !== "drop" || hasOtherRole(name, settings)}
            disabled={hasOtherRole(name, settings)}
            onChange={({ currentTarget }) => setUsed(form, [name], currentTarget.checked)}
          />
          {name}
        </label>
        <small>
          {type}
          {missing > 0 && `, ${count(missing)} missing`}
        </small>
      </th>
      <td>
        <Picture bars={column.bars} />
        <small>{extent}</small>
      </td>
      <td>
        {decisionOn(name, settings, summary)}
        {summary?.readings
          .filter((reading) => reading.includes(quote(name)))
          .map((reading) => (
            <small key={reading}>{inPageWords(reading)}</small>
          ))}
      </td>
      <td class="role">
        <select
          aria-label={`Role of ${name}`}
          value={role}
          onChange={({ currentTarget }) => setRole(currentTarget.value)}
        >
          <option value="">Automatic</option>
          {Object.entries(ROLES).map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      </td>
      <td class="short">
        <input
          aria-label={`Codes for missing in ${name}`}
          autocomplete="off"
          value={typedCodes}
          onInput={({ currentTarget }) => setCodes(currentTarget.value)}
        />
      </td>
      <td class="name">{labelInput("label", "Display name")}</td>
      <td class="short">{labelInput("unit", "Unit")}</td>
    </tr>
  );
}

export function Columns({
  columns: all,
  form,
  summary,
}: {
  columns: readonly ColumnView[];
  form: Form;
  summary?: CohortSummary;
}): JSX.Element {
  const [shown, setShown] = useState(PAGE_ROWS);
  const [sought, setSought] = useState("");
  const columns = all.filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()));
  const names = columns.map(({ name }) => name);
  const which = columns.length < all.length ? " of these" : "";
  return (
    <>
      <p class="buttons">
        <input
          type="search"
          aria-label="Find columns"
          placeholder="Find columns"
          value={sought}
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
        />
        <button type="button" onClick={() => setUsed(form, names, true)}>
          Use all{which}
        </button>
        <button type="button" onClick={() => setUsed(form, names, false)}>
          Use none{which}
        </button>
      </p>
      <div class="scroll">
        <table class="columns">
          <Headings titles={HEADINGS} />
          <tbody>
            {columns.slice(0, shown).map((column) => (
              <Row key={column.name} column={column} form={form} summary={summary} />
            ))}
          </tbody>
        </table>
      </div>
      {shown < columns.length && (
        <button type="button" onClick={() => setShown(4 * shown)}>
          Show more of the {count(columns.length)} columns
        </button>
      )}
    </>
  );
}
