// Scores the rules that read a study's design: node dist/designs/main.js FOLDER, where the folder has tables and their labels.json.
import { resolve } from "node:path";
import { groupBy } from "@islet/numeric";
import { labelsIn, type Reading, readingOf } from "./reading.ts";

const folder = resolve(
  process.env.INIT_CWD ?? ".",
  process.argv[2] ?? `${process.env.ISLET_DATA}/as-published`,
);

for (const isRenamed of [false, true]) {
  const readings: Reading[] = [];
  for (const table of labelsIn(folder)) readings.push(await readingOf(folder, table, isRenamed));
  const alarmsIn = ({ asked, accusations }: Reading): string[] => [
    ...asked.filter(({ isNeedless }) => isNeedless).map(({ column }) => column),
    ...accusations,
  ];
  console.log(`\n${readings.length} tables, ${isRenamed ? "with their columns renamed" : "as published"}`);
  for (const [title, faultsIn] of [
    ["Silently misread", ({ misread }: Reading) => misread],
    ["With a needless alarm", alarmsIn],
  ] as const) {
    const faulty = readings.filter((reading) => faultsIn(reading).length > 0);
    console.log(`${title}: ${faulty.length}`);
    for (const reading of faulty) console.log(`  ${reading.file}: ${faultsIn(reading).join(", ")}`);
  }
  const byRule = groupBy(
    readings.flatMap(({ asked }) => asked),
    ({ rule }) => rule,
  );
  console.table(
    Array.from(byRule, ([rule, asked]) => ({
      rule,
      columns: asked.length,
      needless: asked.filter(({ isNeedless }) => isNeedless).length,
    })),
  );
}
