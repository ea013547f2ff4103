// A chart with its legend above it, as one SVG that is styled by attributes alone, since some importers drop <style>.
import { svg } from "@islet/pages/svg";
import { BAND_OPACITY, type LegendEntry } from "../pens.ts";
import { LINE_HEIGHT, linesOf, widthOf } from "./labels.ts";

const INK = "#1b1f24";
const SAMPLE_WIDTH = 26;

export function framed(chart: Element, legend: readonly LegendEntry[], title = ""): SVGElement {
  const [width, chartHeight] = ["width", "height"].map((side) => Number(chart.getAttribute(side)));
  const parts: SVGElement[] = [];
  let [x, y] = [4, 0];
  // Bold letters are wider.
  for (const line of title ? linesOf(title, 0.88 * width) : []) {
    y += LINE_HEIGHT + 2;
    parts.push(svg("text", { x, y, "font-weight": "bold" }, line));
  }
  for (const [at, { name, pen, isBand }] of legend.entries()) {
    const room = SAMPLE_WIDTH + 5 + widthOf(name);
    if (at === 0 || x + room > width) [x, y] = [4, y + LINE_HEIGHT + 2];
    const sample = { x1: x, x2: x + SAMPLE_WIDTH, y1: y - 4, y2: y - 4, "stroke-width": 2 };
    parts.push(
      svg("line", {
        ...sample,
        stroke: pen.stroke,
        ...(isBand
          ? { "stroke-width": 10, "stroke-opacity": BAND_OPACITY }
          : { "stroke-dasharray": pen.strokeDasharray }),
      }),
      svg("text", { x: x + SAMPLE_WIDTH + 5, y }, name),
    );
    x += room + 14;
  }
  const top = y > 0 ? y + 6 : 0;
  const marks = [...chart.children]
    .filter(({ tagName }) => tagName !== "style")
    .map((mark) => mark.cloneNode(true));
  const height = top + chartHeight;
  const picture = svg(
    "svg",
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      fill: INK,
      "font-family": "Helvetica, Arial, sans-serif",
      "font-size": 12,
    },
    svg("rect", { width, height, fill: "white" }),
    ...parts,
    svg("g", { transform: `translate(0,${top})`, "text-anchor": "middle" }, ...marks),
  );
  for (const element of picture.querySelectorAll("*")) {
    element.removeAttribute("aria-label");
    for (const paint of ["fill", "stroke"])
      if (element.getAttribute(paint) === "currentColor") element.setAttribute(paint, INK);
  }
  return picture;
}
