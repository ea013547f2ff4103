// A patient's risk over time. It runs in the page.
import { svg } from "@islet/pages/svg";
import type { Assessment } from "../../assess.ts";
import { element, horizons, tag, times } from "../../page/model.ts";
import { riskText, spanText } from "../../wording.ts";

const [WIDTH, HEIGHT, LEFT, TOP, RIGHT, BOTTOM] = [340, 170, 42, 10, 328, 146];
const TOPS = [0.01, 0.02, 0.04, 0.1, 0.2, 0.4, 0.6, 0.8, 1];

/** `risks` has one for each of the model's times. */
function curveFigure(risks: readonly number[]): SVGElement {
  const top = TOPS.find((limit) => limit >= risks[risks.length - 1]) ?? 1;
  const [{ origin = 0 }] = horizons;
  const x = (time: number): number =>
    LEFT + ((RIGHT - LEFT) * (time - origin)) / (times[times.length - 1] - origin);
  const y = (risk: number): number => BOTTOM - ((BOTTOM - TOP) * risk) / top;
  const points = [[LEFT, BOTTOM], ...times.map((time, at) => [x(time), y(risks[at])])];
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "The risk over time", "font-size": 12 },
    ...[0, top / 2, top].flatMap((risk) => [
      svg("line", { x1: LEFT, x2: RIGHT, y1: y(risk), y2: y(risk), stroke: "#c9d0d6" }),
      svg(
        "text",
        { x: LEFT - 6, y: y(risk) + 4, "text-anchor": "end" },
        `${Number((100 * risk).toFixed(1))}%`,
      ),
    ]),
    svg("polyline", { points: points.join(" "), fill: "none", stroke: "#0072b2", "stroke-width": 2.5 }),
    svg("text", { x: LEFT, y: HEIGHT - 6, "text-anchor": "middle" }, String(origin)),
    svg("text", { x: RIGHT + 8, y: HEIGHT - 6, "text-anchor": "end" }, horizons[horizons.length - 1].text),
    ...horizons.map(({ horizon }) =>
      svg("circle", { cx: x(horizon), cy: y(risks[times.indexOf(horizon)]), r: 4, fill: "#0072b2" }),
    ),
  );
}

export function showCurve({ curve, intervals }: Assessment): void {
  if (horizons.length === 0) return;
  const items = horizons.map(({ horizon, text }, at) =>
    tag(
      "li",
      `By ${text}: `,
      tag("b", riskText(curve[times.indexOf(horizon)])),
      intervals ? ` (95% interval ${spanText(intervals[at])})` : "",
    ),
  );
  element("horizons").replaceChildren(...(items.length > 1 ? items : []));
  // A published equation has a risk at one time.
  if (times.length > 1) element("curve").replaceChildren(curveFigure(curve));
}
