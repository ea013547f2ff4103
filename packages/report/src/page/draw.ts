import {
  areaY,
  barX,
  cell,
  dot,
  gridX,
  gridY,
  line,
  type Markish,
  type PlotOptions,
  plot,
  ruleX,
  ruleY,
  text,
} from "@observablehq/plot";
import type { Figure, Heatmap, Lines, Ranking } from "../figure.ts";

/** Okabe and Ito's colours, each with its own dashes, so that neither colour blindness nor grey print confuses two lines. */
const PENS = [
  { stroke: "#0072b2", strokeDasharray: "none", glyph: "━━" },
  { stroke: "#d55e00", strokeDasharray: "7 3", glyph: "╍╍" },
  { stroke: "#007a59", strokeDasharray: "2 2", glyph: "┉┉" },
  { stroke: "#a8548a", strokeDasharray: "9 3 2 3", glyph: "━·" },
];
const GREY_PENS = [
  { stroke: "#6b747d", strokeDasharray: "3 3", glyph: "┄┄" },
  { stroke: "#6b747d", strokeDasharray: "none", glyph: "──" },
];
const CHARACTER_WIDTH = 6.6;

function linesOptions({ x, y, xDomain, yDomain, series, legend, steps }: Lines, width: number): PlotOptions {
  const used = [0, 0];
  const drawn = series.map((one) => {
    const pens = one.reference ? GREY_PENS : PENS;
    return { ...one, pen: pens[used[Number(one.reference ?? false)]++ % pens.length] };
  });
  const named = legend ? drawn.filter(({ name }) => name !== "") : [];
  const curve = steps ? "step-after" : "linear";
  const marks: Markish[] = drawn
    .toReversed()
    .flatMap(({ points, reference, pen: { stroke, strokeDasharray } }) => [
      areaY(points, {
        x: "x",
        y1: steps ? 0 : "low",
        y2: steps ? "y" : "high",
        fill: stroke,
        fillOpacity: 0.13,
        curve,
        clip: true,
      }),
      line(points, {
        x: "x",
        y: "y",
        stroke,
        strokeDasharray,
        strokeWidth: reference || steps ? 1.2 : 2,
        curve,
        clip: true,
      }),
    ]);
  const key = named.map(({ name, pen }, at) =>
    text([`${pen.glyph} ${name}`], {
      frameAnchor: legend,
      dx: legend === "top-left" ? 10 : -8,
      dy: legend === "bottom-right" ? -10 - 17 * (named.length - 1 - at) : 8 + 17 * at,
      fill: pen.stroke,
      stroke: "white",
      fontSize: 12,
    }),
  );
  const arrowless = { labelArrow: "none", labelAnchor: "center" } as const;
  if (steps)
    return {
      height: 115,
      marginLeft: 12,
      marginRight: 14,
      marginBottom: 22,
      marginTop: 6,
      x: { label: null, ticks: 4 },
      y: { axis: null },
      marks: [...marks, ruleY([0])],
    };
  return {
    height: Math.round(width * 0.78),
    marginLeft: 52,
    marginBottom: 42,
    marginTop: 12,
    x: { label: x, domain: xDomain, ticks: 6, ...arrowless },
    y: { label: y, domain: yDomain, ticks: 6, ...arrowless },
    marks: [gridX({ ticks: 6 }), gridY({ ticks: 6 }), ...marks, ...key],
  };
}

/** The room that labels get, and a function that cuts one to fit it. */
function labelRoom(
  labels: readonly string[],
  most: number,
): [margin: number, shorten: (label: string) => string] {
  const characters = Math.min(
    Math.max(...labels.map(({ length }) => length)),
    Math.floor((most - 14) / CHARACTER_WIDTH),
  );
  return [
    characters * CHARACTER_WIDTH + 14,
    (label) => (label.length > characters ? `${label.slice(0, characters - 1)}…` : label),
  ];
}

function rankingOptions({ type, x, rows, rule }: Ranking, width: number): PlotOptions {
  const [marginLeft, shorten] = labelRoom(
    rows.map(({ label }) => label),
    width * 0.52,
  );
  const y = (_: unknown, at: number): number => at;
  const colour = ({ flagged }: Ranking["rows"][number]): string => PENS[Number(flagged ?? false)].stroke;
  const marks =
    type === "bars"
      ? [barX(rows, { y, x: "value", fill: colour }), ruleX([0])]
      : [
          ruleY(rows, { y, x1: "low", x2: "high", stroke: colour, strokeWidth: 2 }),
          dot(rows, {
            y,
            x: "value",
            fill: colour,
            r: 4.5,
            symbol: ({ flagged }: { flagged: boolean }) => (flagged ? "triangle" : "circle"),
          }),
        ];
  return {
    height: 54 + 24 * rows.length,
    marginLeft,
    marginBottom: 42,
    marginTop: 8,
    x: { label: x, ticks: 4, grid: true, nice: true, labelArrow: "none", labelAnchor: "center" },
    y: {
      type: type === "bars" ? "band" : "point",
      domain: [...rows.keys()],
      label: null,
      tickSize: 0,
      tickFormat: (at: number) => shorten(rows[at].label),
    },
    marks: [
      rule === undefined ? null : ruleX([rule], { stroke: GREY_PENS[0].stroke, strokeDasharray: "3 3" }),
      ...marks,
    ],
  };
}

function heatmapOptions({ names, values }: Heatmap, width: number): PlotOptions {
  const [margin, shorten] = labelRoom(names, Math.min(120, width * 0.3));
  const cells = values.flatMap((row, y) => row.map((value, x) => ({ x, y, value })));
  const axis = {
    domain: [...names.keys()],
    label: null,
    tickSize: 0,
    tickFormat: (at: number): string => shorten(names[at]),
  };
  const short = ({ value }: { value: number }): string =>
    value
      .toFixed(1)
      .replace("0.", ".")
      .replace(/^-?\.0$/, "");
  return {
    height: width,
    marginLeft: margin,
    marginBottom: margin,
    marginRight: 0,
    marginTop: 0,
    padding: 0.04,
    x: { ...axis, tickRotate: -90 },
    y: axis,
    color: { scheme: "BuRd", domain: [-1, 1] },
    marks: [
      cell(cells, { x: "x", y: "y", fill: "value" }),
      text(cells, {
        x: "x",
        y: "y",
        text: short,
        fontSize: Math.min(11, (width - margin) / names.length / 2),
        fill: ({ value }) => (Math.abs(value) > 0.6 ? "white" : "black"),
      }),
    ],
  };
}

export function draw(figure: Figure, width: number): Element {
  const options =
    figure.type === "lines"
      ? linesOptions(figure, width)
      : figure.type === "heatmap"
        ? heatmapOptions(figure, width)
        : rankingOptions(figure, width);
  return plot({
    ...options,
    width,
    style: { fontSize: "12px", fontFamily: "system-ui, sans-serif", background: "white", color: "#1b1f24" },
  });
}
