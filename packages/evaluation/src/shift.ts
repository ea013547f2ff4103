import { countedSum, type Dataset, type Field, rowPerPatient } from "@islet/core";
import { fieldOf, type NumberField } from "@islet/core/schema";

export interface Shift {
  readonly column: string;
  /** "mean", "gaps", or the value whose share moved most. */
  readonly of: string;
  readonly development: number;
  readonly now: number;
  /** The standardised difference. */
  readonly size: number;
  /** Whether that is over a quarter, and more than chance would give. */
  readonly shifted: boolean;
}

const NOTABLE = 0.25;

type Move = Omit<Shift, "column" | "shifted">;

function moveOfShare(of: string, development: number, now: number): Move {
  // Cohen's h, which stays finite at 0 and 1.
  return { of, development, now, size: 2 * (Math.asin(Math.sqrt(now)) - Math.asin(Math.sqrt(development))) };
}

/** The two values of a yes/no column, if both tables hold no other. Older model files list none, but their moments show it. */
function sharedPair(...fields: NumberField[]): readonly number[] | undefined {
  const pair = fields.find((field) => field.pair)?.pair;
  if (!pair) return undefined;
  const [low, high] = pair;
  const holdsOnlyThose = ({ pair: listed, mean, sd }: NumberField): boolean =>
    listed
      ? listed[0] === low && listed[1] === high
      : Math.abs(sd ** 2 - (mean - low) * (high - mean)) < 0.002 * (high - low) ** 2;
  return fields.every(holdsOnlyThose) ? pair : undefined;
}

/** Of the values that are present. */
function movesOf(field: Field, current: Field): Move[] {
  if (field.type === "category" && current.type === "category") {
    const shareOf = (category: string): number => current.shares[current.categories.indexOf(category)] ?? 0;
    return field.categories.map((category, at) => moveOfShare(category, field.shares[at], shareOf(category)));
  }
  if (field.type === "category" || current.type === "category" || current.gaps === 1) return [];
  const pair = sharedPair(field, current);
  if (pair) {
    const shareOf = ({ mean }: NumberField): number =>
      Math.min(1, Math.max(0, (mean - pair[0]) / (pair[1] - pair[0])));
    return [moveOfShare(String(pair[1]), shareOf(field), shareOf(current))];
  }
  const size = (current.mean - field.mean) / Math.sqrt((current.sd ** 2 + field.sd ** 2) / 2) || 0;
  return [
    { of: "mean", development: field.mean, now: current.mean, size: Math.max(-99, Math.min(99, size)) },
  ];
}

/** How far each column has moved since development, the furthest first. The table's columns are the fields'. */
export function shiftsSince(fields: readonly Field[], developmentPatients: number, data: Dataset): Shift[] {
  const chance =
    3 *
    Math.sqrt(1 / (data.counts ? countedSum(data) : rowPerPatient(data).length) + 1 / developmentPatients);
  return fields
    .map((field, at) => {
      const current = fieldOf(data.table.columns[at], data.patients, data.weights, data.counts);
      const moves = [...movesOf(field, current), moveOfShare("gaps", field.gaps, current.gaps)];
      const move = moves.reduce((most, next) => (Math.abs(next.size) > Math.abs(most.size) ? next : most));
      return { column: field.name, ...move, shifted: Math.abs(move.size) > Math.max(NOTABLE, chance) };
    })
    .sort((a, b) => Math.abs(b.size) - Math.abs(a.size));
}
