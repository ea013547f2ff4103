// Why a patient has no derived value, or no risk from an equation.
import { countOf, InputError, listOf, quote } from "../errors.ts";
import { missingCount, type Table, takeTableRows, textsOf } from "../table.ts";
import { FAULTS, type Fault } from "./compute.ts";
import { type Derived, type Formula, namesRead, partsIn } from "./formula.ts";
import { computerOn } from "./on-table.ts";

/** A patient from another program has no row. */
export type RowNumbers = ArrayLike<number> | undefined;

const REASONS: Readonly<Record<Fault, string>> = {
  division: "it divides by 0",
  log: "it takes the logarithm of 0 or less",
  sqrt: "it takes the square root of a number below 0",
  power: "it has a power with no value, such as 0^-1 or (-1)^0.5",
  overflow: "it is too large",
  flag: "a yes or no must be 1 or 0",
  category: "that is none of its values",
};

const placeOf = (rowNumbers: RowNumbers, row: number): string =>
  rowNumbers ? `row ${rowNumbers[row]}` : "this patient";
const inCondition = (name: string): string => (/^[\p{L}_][\p{L}\d_.]*$/u.test(name) ? name : `\`${name}\``);
const refusal = (message: string, column?: string): InputError =>
  Object.assign(new InputError(message), { column });

/** The innermost part that has the fault, in a table of one row. */
function sourceOf(formula: Formula, code: number, patient: Table, derived: readonly Derived[]): Formula {
  const compute = computerOn(patient, derived);
  function within(outer: Formula): Formula {
    if (typeof outer === "number" || "category" in outer) return outer;
    const inner =
      "of" in outer ? outer.of : derived.flatMap((own) => (own.name === outer.column ? own.formula : []));
    const isIf = "of" in outer && outer.operator === "if";
    const taken = isIf ? [inner[0], inner[2 - compute(inner[0]).value[0]] ?? 0] : inner;
    const failing = taken.find((part) => compute(part).fault?.[0] === code);
    return failing === undefined ? outer : within(failing);
  }
  return within(formula);
}

/** Refuses the first row with a fault. `what` names the formula in the message. */
export function refuseUndefined(
  what: string,
  formula: Formula,
  faults: Float64Array | undefined,
  { table, derived, rowNumbers }: { table: Table; derived: readonly Derived[]; rowNumbers: RowNumbers },
): void {
  const row = faults?.findIndex(Boolean) ?? -1;
  if (!faults || row < 0) return;
  const patient = takeTableRows(table, Int32Array.of(row));
  const source = sourceOf(formula, faults[row], patient, derived);
  const read = namesRead([source], derived);
  const columns = patient.columns.filter(({ name }) => read.has(name));
  const values = columns.map(
    (column) =>
      `${quote(column.name)} is ${column.type === "number" ? Number(column.values[0].toPrecision(7)) : quote(textsOf(column)[0])}`,
  );
  const fault = FAULTS[faults[row] - 1];
  const [part] = partsIn(source);
  const listed = part && "among" in part ? [...part.among, ...(part.others ?? [])] : [];
  const distinct = listed.filter(
    (text, at) => listed.findIndex((other) => other.toLowerCase() === text.toLowerCase()) === at,
  );
  const count = faults.filter(Boolean).length;
  const remedy =
    fault === "category"
      ? `Mend it. If it is a real value, define the model again, and list it in \`categories\`.`
      : rowNumbers
        ? "Mend it, name a code for a missing value with `missing`, or leave such rows out with `where`."
        : "Check the values.";
  throw refusal(
    `${what} is undefined for ${placeOf(rowNumbers, row)}${values.length > 0 ? `, where ${listOf(values)}` : ""}: ${REASONS[fault]}` +
      `${distinct.length > 0 ? ` (${listOf(distinct.map(quote))})` : ""}.${count > 1 ? ` It is undefined for ${countOf(count - 1, "later row")} too.` : ""} ${remedy}`,
    columns[0]?.name,
  );
}

/** Refuses the first row to which a published equation gives no risk. */
export function checkEquation(
  { formula }: Pick<Derived, "formula">,
  table: Table,
  derived: readonly Derived[],
  rowNumbers: RowNumbers,
): void {
  const { value, fault } = computerOn(table, derived)(formula);
  refuseUndefined("The equation", formula, fault, { table, derived, rowNumbers });
  const row = value.findIndex((risk) => !(risk >= 0 && risk <= 1));
  if (row < 0) return;
  const place = placeOf(rowNumbers, row);
  const blank = takeTableRows(table, Int32Array.of(row)).columns.filter((column) => missingCount(column) > 0);
  if (!Number.isNaN(value[row]) || blank.length === 0)
    throw refusal(
      `The equation gives ${Number(value[row].toPrecision(4))} for ${place}, and a risk must lie from 0 to 1. Check the values and their units, and that the equation gives a share and not a percentage or log odds.`,
    );
  const complete = table.columns.flatMap((column) =>
    missingCount(column) > 0 ? `not missing(${inCondition(column.name)})` : [],
  );
  throw refusal(
    `There is no ${listOf(blank.map(({ name }) => quote(name)))} for ${place}, and a published equation fills in no missing value.` +
      (rowNumbers ? ` Fill it in, or leave such rows out with \`where\` "${complete.join(" and ")}".` : ""),
    blank[0].name,
  );
}
