// A patient's risk of each level. It runs in the page.
import type { Assessment } from "../../assess.ts";
import { element, levels, tag } from "../../page/model.ts";
import { riskText, spanText } from "../../wording.ts";

export function showLevels({ curve, intervals }: Assessment): void {
  const items = levels?.map((name, at) =>
    tag(
      "li",
      `${name}: `,
      tag("b", riskText(curve[at])),
      intervals ? ` (95% interval ${spanText(intervals[at])})` : "",
    ),
  );
  if (items) element("horizons").replaceChildren(...items);
}
