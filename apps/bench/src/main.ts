import { parseArgs } from "node:util";
import { type Row, runContest, type Suite } from "./contest.ts";
import { startPeers } from "./peer.ts";
import { HEADER, lineOf, writeSection } from "./report.ts";
import { auto } from "./suites/auto.ts";
import { learners } from "./suites/learners.ts";
import { networks } from "./suites/networks.ts";
import { preparation } from "./suites/preparation.ts";
import { recurrent } from "./suites/recurrent.ts";
import { selection } from "./suites/selection.ts";
import { service } from "./suites/service.ts";

const SUITES: Readonly<Record<string, Suite>> = {
  recurrent,
  preparation,
  learners,
  selection,
  networks,
  auto,
  service,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: "string", default: process.env.ISLET_PYTHON ?? ".peers/bin/python" },
    only: { type: "string" },
    write: { type: "boolean" },
  },
});
// AutoGluon has a Python of its own, so its suite runs only by name.
const names = positionals.length > 0 ? positionals : Object.keys(SUITES).filter((name) => name !== "auto");
if (names.some((name) => !Object.hasOwn(SUITES, name)))
  throw new Error(`The suites are ${Object.keys(SUITES).join(", ")}.`);
if (values.only && values.write) throw new Error("--write needs whole suites, so it cannot go with --only.");

const peers = startPeers(values.python);
try {
  console.log(HEADER);
  for (const name of names) {
    const rows: Row[] = [];
    for await (const contest of SUITES[name].contests(peers)) {
      if (!new RegExp(values.only ?? "").test(`${contest.task} ${contest.table}`)) continue;
      for (const row of await runContest(contest, peers)) {
        console.log(
          `${lineOf(row)} ${row.own.seconds.toPrecision(3)} s, ${row.other.seconds.toPrecision(3)} s`,
        );
        rows.push(row);
      }
    }
    if (values.write) writeSection(SUITES[name], rows);
  }
} finally {
  peers.close();
}
