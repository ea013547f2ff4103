import { createContext, createDataset, fitAll, numberColumn, range } from "@islet/core";
import { expect, test } from "vitest";
import fixture from "../fixtures/sklearn.json";
import "./index.ts";

const { labels, weights, training } = fixture;
const table = {
  rows: labels.length,
  columns: fixture.columns.map((values, at) => numberColumn(`x${at}`, values)),
};

test.each(fixture.cases)(
  "$spec gives the expected risks",
  async ({ spec, weighted, risks: expected, tolerance = 1e-5 }) => {
    const data = createDataset(table, labels, weighted ? { weights } : {});
    const task = { spec, data, seed: 1, train: range(training), test: range(labels.length).slice(training) };
    const [{ risks }] = await fitAll([task], createContext());
    expect(Math.max(...expected.map((risk, row) => Math.abs(risk - risks[row])))).toBeLessThan(tolerance);
  },
);
