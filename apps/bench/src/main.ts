import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { useCores } from "./cores.ts";
import { type Row, runContest } from "./referee.ts";
import { HEADER, lineOf, writeSection } from "./report.ts";
import { settings } from "./settings.ts";
import { stopPythons } from "./sides/start.ts";
import { loadSuite } from "./suites/index.ts";
import { writeTables } from "./tables.ts";

async function runSuite(name: string): Promise<void> {
  const suite = await loadSuite(name);
  useCores(suite.allCores);
  const rows: Row[] = [];
  for (const [at, contest] of suite.contests.entries()) {
    if (!settings.only.test(`${contest.task} | ${contest.table}`)) continue;
    for (const row of await runContest(contest, { suite: name, contest: at })) {
      console.log(
        `${lineOf(row)} ${row.islet.seconds.toPrecision(3)} s, ${row.other.seconds.toPrecision(3)} s`,
      );
      rows.push(row);
    }
  }
  if (settings.write) writeSection(suite, rows);
}

const scratch = mkdtempSync(join(tmpdir(), "islet-bench-"));
process.env.ISLET_SCRATCH = scratch;
try {
  await writeTables();
  console.log(HEADER);
  for (const name of settings.suites) await runSuite(name).finally(stopPythons);
} finally {
  rmSync(scratch, { recursive: true });
}
