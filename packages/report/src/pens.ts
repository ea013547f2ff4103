import type { Lines, Series } from "./figure.ts";

export interface Pen {
  readonly stroke: string;
  readonly strokeDasharray: string;
}

/** Okabe and Ito's colours, each with its own dashes, so that neither colour blindness nor grey print confuses two lines. */
export const PENS: readonly Pen[] = [
  { stroke: "#0072b2", strokeDasharray: "none" },
  { stroke: "#d55e00", strokeDasharray: "7 3" },
  { stroke: "#007a59", strokeDasharray: "2 2" },
  { stroke: "#a8548a", strokeDasharray: "9 3 2 3" },
];
export const GREY_PENS: readonly Pen[] = [
  { stroke: "#6b747d", strokeDasharray: "3 3" },
  { stroke: "#6b747d", strokeDasharray: "none" },
];

export function withPens(series: readonly Series[]): (Series & { pen: Pen })[] {
  const used = [0, 0];
  return series.map((line) => {
    const pens = line.reference ? GREY_PENS : PENS;
    return { ...line, pen: pens[used[Number(line.reference ?? false)]++ % pens.length] };
  });
}

export const BAND_OPACITY = 0.13;

export interface LegendEntry {
  readonly name: string;
  readonly pen: Pen;
  readonly isBand?: boolean;
}

export function legendOf({ series, band }: Lines): LegendEntry[] {
  const lines = withPens(series);
  return [
    ...lines.filter(({ name }) => name !== ""),
    ...(band ? [{ name: band, pen: lines[0].pen, isBand: true }] : []),
  ];
}
