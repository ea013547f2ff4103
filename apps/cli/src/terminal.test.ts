import { reproductionDocument, summaryOf } from "@islet/report/documents";
import { expect, test } from "vitest";
import { terminalText } from "./terminal.ts";

test("no block lets a control character through", () => {
  const text = "a\u001b[2J\nb";
  const table = { header: [text], rows: [[text]] };
  const printed = terminalText([
    { type: "paragraph", text: [text, { style: "strong", text }] },
    { type: "list", items: [[text]] },
    { type: "table", ...table },
    { type: "facts", facts: [[text, text]] },
    { type: "tiles", tiles: [{ label: text, value: text, detail: text }] },
    { type: "figures", figures: [{ title: text, caption: "", figure: { type: "bars", x: "", rows: [] } }] },
    { type: "scoreCard", points: table, totals: table },
    {
      type: "slider",
      label: "",
      header: [text],
      stops: [{ threshold: "", figures: { [text]: text } }],
      start: 0,
    },
  ]);
  expect(printed.replaceAll("a\\x1b[2J\\x0ab", "")).toMatch(/^[ \n]+$/);
});

test("a reproduction has its title, its numbered protocols and its loss curves", () => {
  const figures = { published: 0.9, replicated: 0.89, leakFree: 0.75 };
  const document = reproductionDocument({
    title: "A paper",
    full: true,
    rows: [{ dataset: "Pima", model: "mlp", metric: "auc", ...figures, protocol: "SMOTE first" }],
    lossCurves: [{ label: "mlp", training: [0.7, 0.4, 0], validation: [0.7, 0.5] }],
    notes: ["One table is absent."],
  });
  expect(terminalText(summaryOf(document))).toMatch(
    /^A paper\n\nPima .*mlp +auc +0.900 +0.890 \[1\] +0.750.*training 0.700 █▅▁ 0.000 +held out 0.700 █▆ 0.500.*\[1\] A wrong protocol: SMOTE first.*Note: One table/s,
  );
});
