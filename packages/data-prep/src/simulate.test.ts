import { expect, test } from "vitest";
import { interceptFor, simulate } from "./simulate.ts";

const patients = simulate({ rows: 60_000 });
const column = (name) => patients.map((patient) => patient[name]);
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

test("the intercept is solved for the prevalence, where the paper's -8 gives 41%", () => {
  expect(interceptFor(0.25)).toBeCloseTo(-9.04, 1.3);
  expect(interceptFor(0.41)).toBeCloseTo(-8, 1);
  expect(mean(column("diabetes"))).toBeCloseTo(0.25, 1.7);
});

test("variables keep to their bounds and their closed-form means", () => {
  for (const [name, low, high] of [
    ["glucose", 70, 200],
    ["bmi", 15, 50],
    ["age", 21, 81],
    ["skin_thickness", 10, 60],
    ["pregnancies", 0, 15],
  ]) {
    expect(column(name).every((value) => value >= low && value <= high)).toBe(true);
  }
  expect(mean(column("insulin").map((value) => Number(value === 0)))).toBeCloseTo(0.3, 1.7);
  expect(mean(column("insulin")) / 70).toBeCloseTo(1, 1.4);
  expect(mean(column("genetic_score"))).toBeCloseTo((2.5 * 2) / 7, 1.7);
  expect(mean(column("pregnancies"))).toBeCloseTo(2.5, 1);
});

test("the copula gives the paper's correlations", () => {
  const standard = (values) => {
    const centre = mean(values);
    const spread = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
    return values.map((value) => (value - centre) / spread);
  };
  const [bmi, pressure, pregnancies] = ["bmi", "blood_pressure", "pregnancies"].map((name) =>
    standard(column(name)),
  );
  expect(mean(bmi.map((value, row) => value * pressure[row]))).toBeCloseTo(0.3, 1.3);
  expect(mean(bmi.map((value, row) => value * pregnancies[row]))).toBeCloseTo(0, 1.3);
});

test("the seed fixes the cohort", () => {
  expect(simulate({ rows: 5 })).toEqual(patients.slice(0, 5));
  expect(simulate({ rows: 5, seed: 2 })).not.toEqual(patients.slice(0, 5));
});
