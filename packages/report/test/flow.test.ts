import { expect, test } from "vitest";
import { rowsOf, trained } from "./pages.ts";

test("every row that was read is analysed, or left out on a line of its own", async () => {
  const rows = rowsOf(400, ({ normal, below }, id) => ({
    id,
    age: normal(60, 10),
    y: id >= 390 ? null : below(2),
    index_day: id < 35 ? null : 5,
    adult: Number(id % 100 !== 50),
  }));
  const visits = rows.map(({ id, age }) => ({ id, day: 1, pulse: Math.round(age + (id % 7)) }));
  const { section } = await trained(rows, {
    visits,
    visitTime: "day",
    asOf: "index_day",
    where: "adult == 1",
  });
  expect(section("Flow of rows").rows.slice(0, 5)).toEqual([
    ["Rows read", "400"],
    ["Left out for having no moment of prediction", "35"],
    ["Left out by the condition adult == 1", "4"],
    ["Left out for having no outcome", "10"],
    ["Analysed", "351"],
  ]);
});
