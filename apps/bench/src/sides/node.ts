// The process of one side in JavaScript: Islet's, or a rival's.
import { writeSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Place } from "../contest.ts";
import { loadSuite } from "../suites/index.ts";

const requests = createInterface(process.stdin)[Symbol.asyncIterator]();
const next = async (): Promise<unknown> => JSON.parse((await requests.next()).value ?? process.exit(1));
const answer = (value: unknown): number => writeSync(3, `${JSON.stringify(value)}\n`);

const place = (await next()) as Place;
const contest = (await loadSuite(place.suite)).contests[place.contest];
const side = place.rival === undefined ? contest : contest.rivals[place.rival];
if ("peer" in side) throw new Error(`${side.name} runs in Python`);
const { work, score, reported } = await side.prepare();
globalThis.gc?.();
answer({ pid: process.pid });

let result: unknown;
while ((await next()) === "run") {
  const started = performance.now();
  result = await work();
  answer({ seconds: (performance.now() - started) / 1000, ...reported?.(result) });
}
answer(await score(result));
process.exit();
