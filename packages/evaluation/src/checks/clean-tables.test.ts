// How often a table with nothing wrong in it is questioned, changed or accused.

import { readCohort } from "@islet/cohort";
import { createRandom, logistic, randomBelow, randomNormal } from "@islet/numeric";
import { expect, test } from "vitest";
import { checkTable } from "./index.ts";

const TABLES = 400;
const rounded = (value, digits) => Number(value.toFixed(digits));

/** Each makes a column's rule: from a standard normal draw to a cell. */
const KINDS = {
  age: () => (z) => Math.round(Math.min(95, Math.max(18, 60 + 15 * z))),
  flatAge: () => (z) => 20 + Math.floor(65 * logistic(1.7 * z)),
  pressure: () => (z) => Math.round(125 + 20 * z),
  roundedPressure: () => (z) => 5 * Math.round(16 + 2.5 * z),
  saturation: () => (z) => Math.round(Math.min(99, 97 + 2.5 * z)),
  decimal: (random) =>
    (
      (mean) => (z) =>
        rounded(mean * (1 + 0.18 * z), 1)
    )(4 + 150 * random()),
  skewed: (random) =>
    (
      (spread) => (z) =>
        rounded(5 * Math.exp(spread * z), 2)
    )(0.3 + 1.5 * random()),
  enzyme: (random) =>
    (
      (spread) => (z) =>
        Math.ceil(60 * Math.exp(spread * z))
    )(0.4 + random()),
  platelets: () => (z) => Math.round(250_000 * Math.exp(0.25 * z)),
  cost: () => (z) => Math.round(9000 * Math.exp(0.9 * z)),
  count: (random) =>
    (
      (scale) => (z) =>
        Math.floor(scale * Math.exp(0.9 * z))
    )(0.4 + 3 * random()),
  change: () => (z) => Math.round(1 + 4 * z),
  score: () => (z) => Math.round(100 * logistic(1.7 * z)),
  scale: () => (z) => Math.max(-2, Math.min(2, Math.round(z))),
  flag: (random) =>
    (
      (cut) => (z) =>
        Number(z > cut)
    )(1.6 * random()),
  year: () => (z) => 1995 + Math.floor(28 * logistic(1.7 * z)),
  smoker: () => (z) => (z < 0 ? "never" : z < 0.8 ? "former" : "current"),
  diagnosis: () => (z) => `${"CEIJK"[Math.floor(6 * Math.exp(z)) % 5]}${10 + Math.floor(6 * Math.exp(z))}`,
  clinic: () => (z) => `Clinic ${Math.floor(12 * logistic(1.7 * z))}`,
};

/** A third of the tables have repeated visits, a fifth are sorted by a column, and no name says anything. */
function cleanTable(seed) {
  const random = createRandom(seed);
  const kinds = Object.entries(KINDS);
  const columns = Array.from({ length: 4 + randomBelow(random, 22) }, (_, at) => {
    const [kind, rule] = kinds[randomBelow(random, kinds.length)];
    const effect = random() < 0.4 ? 0.6 * randomNormal(random) : 0;
    return {
      name: `${kind}_v${at}`,
      cell: rule(random),
      effect,
      gaps: random() < 0.3 ? 0.3 * random() : 0,
      steady: random() < 0.5,
    };
  });
  const visits = seed % 3 === 0 ? 2 + randomBelow(random, 8) : 1;
  const [patients, intercept] = [Math.round(80 * 25 ** random()), -2 * random()];
  const rows = Array.from({ length: patients }, (_, patient) => {
    const latent = columns.map(() => randomNormal(random));
    const y = Number(
      random() < logistic(latent.reduce((sum, z, at) => sum + z * columns[at].effect, intercept)),
    );
    return Array.from({ length: 1 + randomBelow(random, visits) }, () => {
      const cells = columns.map(({ cell, gaps, steady }, at) => [
        `v${at}`,
        random() < gaps
          ? null
          : cell(steady || visits === 1 ? latent[at] : 0.8 * latent[at] + 0.6 * randomNormal(random)),
      ]);
      return { ...(visits > 1 && { k: 5000 + patient }), ...Object.fromEntries(cells), y };
    });
  }).flat();
  if (seed % 5 === 0) rows.sort((a, b) => a.v1 - b.v1 || 0);
  return { rows, columns, key: visits > 1 ? "k" : undefined };
}

async function alarmsIn(seed) {
  const { rows, columns, key } = cleanTable(seed);
  const named = (text) =>
    `${seed} (${rows.length} rows): ${text.replace(/v(\d+)/g, (_, at) => columns[at].name)}`;
  try {
    const cohort = await readCohort(rows, { target: "y" });
    const group = cohort.groupColumn ?? cohort.patientsShownBy?.join();
    return [
      ...cohort.leftOut
        .filter(({ name }) => name !== key)
        .map(({ name, reason }) => `lost ${name}: ${reason}`),
      ...cohort.readings,
      ...(group === key ? [] : [`grouped by ${group}`]),
      ...checkTable(cohort).flatMap(({ handled, message }) => (handled ? [] : message)),
    ].map(named);
  } catch (error) {
    return [named(error.message)];
  }
}

test("under one clean table in twenty is questioned, changed or accused in any way", async () => {
  const alarms = [];
  for (let seed = 1; seed <= TABLES; seed++) alarms.push(...(await alarmsIn(seed)).slice(0, 1));
  expect(alarms.length, alarms.join("\n")).toBeLessThan(TABLES / 20);
});
