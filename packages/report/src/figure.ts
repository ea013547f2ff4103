// What the page's script draws. A figure is plain data, and holds only aggregates.

export interface Point {
  readonly x: number;
  readonly y: number;
  /** A band round y. */
  readonly low?: number;
  readonly high?: number;
}

export interface Series {
  readonly name: string;
  readonly points: readonly Point[];
  /** Drawn in grey, as something to compare with. */
  readonly reference?: boolean;
}

export interface Lines {
  readonly type: "lines";
  readonly x: string;
  readonly y: string;
  readonly xDomain?: readonly [number, number];
  readonly yDomain?: readonly [number, number];
  readonly series: readonly Series[];
  /** True for a ratio, whose y axis is then logarithmic. */
  readonly logarithmic?: boolean;
  /** What the band round the first series is. */
  readonly band?: string;
  /** A small panel, drawn as steps. */
  readonly steps?: boolean;
}

export interface Ranking {
  /** Bars from zero, or dots with their intervals. */
  readonly type: "bars" | "dots";
  readonly x: string;
  readonly rows: readonly {
    readonly label: string;
    readonly value: number;
    readonly low?: number;
    readonly high?: number;
    readonly flagged?: boolean;
  }[];
  readonly rule?: number;
}

export interface Heatmap {
  readonly type: "heatmap";
  readonly names: readonly string[];
  readonly values: readonly (readonly number[])[];
}

export type Figure = Lines | Ranking | Heatmap;

export const timeAxis = (unit?: string | null): string => (unit ? `Time (${unit})` : "Time");
