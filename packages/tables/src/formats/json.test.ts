import { readRawTable } from "@islet/tables/visits";
import { expect, test } from "vitest";
import { LIMITS } from "./limits.ts";

const MOST = LIMITS["characters in a row"];
const tableOf = (rows) => readRawTable(Buffer.from(JSON.stringify(rows)), {}, []);

test("an array may be longer than any row can be, and keeps its two-part characters", async () => {
  const note = "🙂".repeat(500);
  const rows = Array(Math.ceil(MOST / note.length)).fill({ note });
  const { columns, rowNumbers } = await tableOf(rows);
  expect([rowNumbers.length, columns[0].cells]).toEqual([rows.length, [note]]);
});

test("a row that is too long is still named", async () => {
  await expect(tableOf([{ note: "a" }, { note: "a".repeat(1.1 * MOST) }])).rejects.toThrow("Row 2 is past");
});
