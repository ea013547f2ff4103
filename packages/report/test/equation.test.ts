import { calibrated, loadModel, logistic } from "@islet/recipes";
import { expect, test } from "vitest";
import { rowsOf, trained } from "./pages.ts";

const PANEL = ["na", "k", "cl"];
const rows = rowsOf(500, ({ normal, outcome, random }, row) => {
  const [year, platelets, dose] = [
    2005 + ((row * 7) % 19),
    normal(250_000, 60_000, 0),
    normal(0.02, 0.004, 5),
  ];
  const ward = row % 97 === 0 ? `rare ${row}` : ["east", "west", "north", "north", ""][row % 5];
  const unmeasured = random() < 0.2;
  const panel = Object.fromEntries(PANEL.map((name) => [name, unmeasured ? "" : normal(100, 5)]));
  const y = outcome(
    (year - 2016) / 6 +
      ((platelets - 250_000) / 90_000) ** 2 +
      100 * (dose - 0.03) +
      unmeasured +
      (ward === "east"),
  );
  return { year, platelets, dose, ward, ...panel, y };
});

/** As a reader would, from the printed page alone. */
function riskByHand({ rows: terms, text }, patient) {
  const listed = (label) =>
    Object.fromEntries(
      (new RegExp(`${label}: (.*?)\\.( |$)`).exec(text)?.[1].split(", ") ?? []).map((item) => {
        const [column, ...values] = item.split(/ \/ | /);
        return [column, values];
      }),
    );
  const [fills, knots, bounds, named] = [
    "Missing values become",
    "Knots",
    "kept within",
    "any value but",
  ].map(listed);
  function termValue(term) {
    if (term === "(intercept)") return 1;
    const [, missing] = /^(.*) (?:is|are) missing$/.exec(term) ?? [];
    if (missing)
      return missing.split(", ").filter((name) => patient[name] === "").length / missing.split(", ").length;
    const [column, level] = term.replace(/'+$/, "").split(" = ");
    const cell = patient[column];
    const share = new RegExp(`counts as: .*?([\\d.]+) of ${term.replace(/[()]/g, "\\$&")}[,.]`).exec(text);
    if (share && cell === "") return Number(share[1]);
    if (level === "(other)") return cell !== "" && !named[column].includes(cell);
    if (level) return level === (cell || "(missing)");
    const [low = -Infinity, high = Infinity] = bounds[column] ?? [];
    const x = Math.min(high, Math.max(low, cell === "" ? fills[column][0] : cell));
    const j = term.length - column.length - 1;
    if (j < 0) return x;
    const t = knots[column];
    const [last, before] = t.toReversed();
    const c = (knot) => Math.max(0, x - knot) ** 3;
    return (
      (c(t[j]) - (c(before) * (last - t[j]) - c(last) * (before - t[j])) / (last - before)) /
      (last - t[0]) ** 2
    );
  }
  const sum = terms
    .filter(([, coefficient]) => coefficient !== "")
    .reduce((total, [term, coefficient]) => total + Number.parseFloat(coefficient) * termValue(term), 0);
  return 1 / (1 + Math.exp(-sum));
}

const equationOf = async (options, own = rows) => {
  const { section, ...rest } = await trained(own, { evaluate: false, ...options });
  return { ...rest, ...section("The equation of the model") };
};

test.each([
  {},
  { set: { penalty: "none" } },
  { set: { penalty: "none" }, imputations: 0 },
  { set: { penalty: "lasso" } },
  { set: { penalty: "elastic-net", scale: "min-max" } },
  { set: { resample: "smote" } },
  { set: { outliers: "clip" } },
  { select: "anova", set: { k: 3 } },
  { tune: "grid" },
  { model: "spline-logistic" },
  { model: "spline-logistic", set: { penalty: "none" } },
  { model: calibrated({ learner: logistic() }), set: { resample: "undersample" } },
])("with %j, the printed digits give predict's risk within 0.001", async (options) => {
  const printed = await equationOf(options);
  const patients = [...rows, { ...rows[1], na: "", k: 104, cl: 99 }];
  const { risks } = await (await loadModel(printed.onnx)).predict(patients);
  expect(
    Math.max(...patients.map((patient, at) => Math.abs(riskByHand(printed, patient) - risks[at]))),
  ).toBeLessThan(0.001);
});

test("odds ratios have a useful unit, columns that are missing together have one term, and Riley counts the terms", async () => {
  const { rows: terms, text, evaluation } = await equationOf({ set: { penalty: "none" }, imputations: 0 });
  const ratioOf = (name) => terms.find(([term]) => term === name)[2];
  expect(ratioOf("platelets")).toMatch(/\) per 100,000$/);
  expect(terms.filter(([term]) => term.endsWith(" missing")).map(([term]) => term)).toEqual([
    "na, k, cl are missing",
  ]);
  expect(text).not.toMatch(/Infinity|NaN/);
  expect(text).toMatch(/Brackets are 95%/);
  expect(evaluation.sampleSize.parameters).toBe(terms.length - 1);
});

test("categories that are missing together have one term", async () => {
  const own = rows.map(({ year, y, na }, row) => ({
    year,
    y,
    a: na && "pq"[row % 2],
    b: na && "rst"[row % 3],
  }));
  const { rows: terms, evaluation } = await equationOf({ set: { penalty: "none" }, imputations: 0 }, own);
  expect(terms.filter(([term]) => term.includes("missing"))).toEqual([
    ["a, b are missing", expect.stringContaining(" to "), expect.any(String)],
  ]);
  expect(evaluation.sampleSize.parameters).toBe(5);
});

test("a spline has a contrast and a curve, and its terms have no odds ratio", async () => {
  const {
    rows: terms,
    evaluation,
    figures,
  } = await equationOf({ spline: "platelets", imputations: 2, explain: false });
  const [contrast, ...own] = terms.filter(([term]) => term.startsWith("platelets"));
  expect(contrast).toEqual([
    expect.stringMatching(/^platelets: \d+000 against \d+000$/),
    "",
    expect.stringContaining(" to "),
    expect.stringContaining("%"),
  ]);
  expect(own.map(([, , ratio]) => ratio)).toEqual([undefined, undefined, undefined]);
  const [first] = figures.platelets.series[0].points;
  expect(first.low).toBeLessThan(first.y);
  expect(evaluation.sampleSize.parameters).toBe(terms.length - 2);
});

test("beside a model with no equation, it is said to be the comparator's", async () => {
  const { section } = await trained(rows, { model: "naive-bayes" });
  expect(section("The equation of the comparator").text).toMatch(/not the model that was saved/);
});

test("Firth's estimates are said to be so", async () => {
  const separated = rows.map(({ year, y }, row) => ({ year, rare: Number(row < 40 && !y), y }));
  expect((await equationOf({ set: { penalty: "none" } }, separated)).text).toMatch(
    /Firth's. Brackets are 95% profile/,
  );
});

test("a term that is held at zero is said to be so, with what its interval means", async () => {
  const options = { features: ["year", "dose"], decreasing: ["year"], set: { penalty: "none" } };
  const { text } = await equationOf(options);
  expect(text).toContain("the data alone would give the other sign: year.");
  expect(text).toContain("It does not show that there is no effect");
});

test("beside a competing event, the printed formula gives predict's risk within 0.001", async () => {
  const followed = rowsOf(300, ({ normal, random }) => {
    const [age, marker] = [normal(60, 10, 1), normal()];
    const ends = [0.1, 0.2 * Math.exp(marker), 0.1 * Math.exp((age - 60) / 20)].map(
      (rate) => -Math.log(1 - random()) / rate,
    );
    const time = Math.min(...ends);
    return { age, marker, time: Math.ceil(100 * time) / 100, y: ends.indexOf(time) };
  });
  const outcome = { followUp: "time", positive: 1, competing: 2, horizon: 4, model: "cox" };
  const { rows: printed, text, onnx } = await equationOf(outcome, followed);
  const periods = printed.filter(([name]) => name.startsWith("time "));
  function byHand(patient) {
    const [ratio, other] = [0, 3].map((first) =>
      Math.exp(
        printed
          .slice(first, first + 3)
          .reduce((sum, [term, value]) => sum + Number(value) * (patient[term] ?? 1), 0),
      ),
    );
    let [risk, free] = [0, 1];
    for (const [, event, competing] of periods) {
      const [a, b] = [event * ratio, competing * other];
      risk += (free * (1 - Math.exp(-a - b)) * a) / (a + b);
      free *= Math.exp(-a - b);
    }
    return risk;
  }
  const [, age, marker, stated] = /age = (\S+), marker = (\S+)\. .* The risk is (\S+) by/
    .exec(text)
    .map(Number);
  const patients = [{ age, marker }, ...followed];
  const { risks } = await (await loadModel(onnx)).predict(patients);
  expect(stated).toBeCloseTo(risks[0], 3);
  expect(Math.max(...patients.map((patient, at) => Math.abs(byHand(patient) - risks[at])))).toBeLessThan(
    0.001,
  );
});
