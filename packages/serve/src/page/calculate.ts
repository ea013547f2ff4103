// The calculator's behaviour. Cells are cleaned by the very code that `predict` uses.
import { type Field, InputError, type ModelMetadata, range, type Table } from "@islet/core";
import { schemaCleaner } from "@islet/data-prep/cleaner";
import type { Predictor } from "@islet/explain";
import { shap } from "@islet/explain/shap";
import { typicalCells } from "./typical.ts";

const TYPICAL_PATIENTS = 16;
const MOST_DRIVERS = 6;

export function element<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export const { schema, threshold }: Pick<ModelMetadata, "schema" | "threshold"> = JSON.parse(
  element("model").textContent as string,
);
const { fields } = schema;
const inputs = fields.map((_, at) => element<HTMLInputElement>(`field-${at}`));
const nameOf = (field: Field): string => field.label ?? field.name;
const percent = (risk: number): string => `${(100 * risk).toFixed(1)}%`;

interface Reading {
  /** The patient, and then the typical ones. */
  readonly column?: Table["columns"][number];
  readonly blank: boolean;
  readonly problem: string;
}

function read(field: Field, at: number): Reading {
  const cells = [inputs[at].value, ...typicalCells(field, TYPICAL_PATIENTS, at)];
  const raw = {
    columns: [{ name: field.name, cells, codes: range(cells.length) }],
    rowNumbers: range(cells.length),
    favoursDecimalComma: false,
  };
  try {
    const [column] = schemaCleaner({ ...schema, fields: [field] })(raw).table.columns;
    if (column.type === "category" || field.type === "category")
      return { column, blank: inputs[at].value === "", problem: "" };
    const [value] = column.values;
    const outside = value < Math.fround(field.range[0]) || value > Math.fround(field.range[1]);
    return { column, blank: Number.isNaN(value), problem: outside ? "Outside the training range" : "" };
  } catch (error) {
    if (error instanceof InputError) return { blank: false, problem: "Type a plain number, such as 1234.5" };
    throw error;
  }
}

function show(
  texts: Record<"risk" | "status" | "blanks" | "drivers-title", string>,
  drivers: readonly HTMLElement[] = [],
): void {
  for (const [id, text] of Object.entries(texts)) element(id).textContent = text;
  element("drivers").replaceChildren(...drivers);
}

function showNoRisk(status: string): void {
  delete element("risk").dataset.risk;
  show({ risk: "–", status, blanks: "", "drivers-title": "" });
}

function driverItems(values: readonly number[], readings: readonly Reading[]): HTMLElement[] {
  const order = [...values.keys()].sort((a, b) => Math.abs(values[b]) - Math.abs(values[a]));
  return order
    .slice(0, MOST_DRIVERS)
    .filter((at) => Math.abs(values[at]) >= 5e-4)
    .map((at) => {
      const [item, size] = [document.createElement("li"), document.createElement("b")];
      size.textContent = `${values[at] > 0 ? "▲ +" : "▼ −"}${Math.abs(100 * values[at]).toFixed(1)} points`;
      item.append(`${nameOf(fields[at])}${readings[at].blank ? " (blank)" : ""}`, size);
      item.style.cssText = `--bar: ${values[at] > 0 ? "#d55e00" : "#0072b2"}; --size: ${100 * Math.abs(values[at] / values[order[0]])}%`;
      return item;
    });
}

async function calculate(predict: Predictor): Promise<void> {
  const readings = fields.map(read);
  for (const [at, { problem }] of readings.entries()) {
    element(`field-${at}-problem`).textContent = problem;
    inputs[at].setAttribute("aria-invalid", String(problem !== ""));
  }
  const blanks = fields.filter((_, at) => readings[at].blank);
  const columns = readings.flatMap(({ column }) => column ?? []);
  if (columns.length < fields.length) return showNoRisk("A value is not a number.");
  if (blanks.length > fields.length / 2)
    return showNoRisk(`Fill in at least ${Math.ceil(fields.length / 2)} of the ${fields.length} fields.`);

  const rows = range(1 + TYPICAL_PATIENTS);
  const {
    risks: [risk],
    base,
    values,
  } = await shap(predict, { rows: rows.length, columns }, rows.slice(0, 1), rows.slice(1), { exactUpTo: 0 });
  const side =
    threshold === undefined
      ? ""
      : `That is ${risk >= threshold ? "at or above" : "below"} the model's threshold of ${percent(threshold)}.`;
  element("risk").dataset.risk = String(risk);
  const texts = {
    risk: percent(risk),
    status: `${side} ${readings.some(({ problem }) => problem) ? "A value is outside the training range, so trust it less." : ""}`,
    blanks:
      blanks.length > 0 ? `Left blank, and filled in by the model: ${blanks.map(nameOf).join(", ")}.` : "",
    "drivers-title": `What moved it most from the ${percent(base)} of made-up typical patients:`,
  };
  show(
    texts,
    driverItems(
      values.map(([value]) => value),
      readings,
    ),
  );
}

/** Recalculates as the user types. `loading` gives the model. */
export function start(loading: Promise<Predictor>): void {
  let queue = Promise.resolve();
  let latest = 0;
  function update(): void {
    const turn = ++latest;
    // One run at a time, and none for a value that has already been changed.
    queue = queue
      .then(async () => (turn === latest ? calculate(await loading) : undefined))
      .catch((error) => showNoRisk(`The model could not run: ${error.message}`));
  }
  document.forms[0].addEventListener("input", update);
  document.forms[0].addEventListener("submit", (event) => event.preventDefault());
  update();
}
