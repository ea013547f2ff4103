// The calculator that `serve` sends. It asks the server for risks, so the model file never leaves that.
import { type Column, type Field, textsOf } from "@islet/core";
import { schema, start } from "./calculate.ts";
import { dateText } from "./dates.ts";

/** Keeps each request well within the server's limit on size. */
const CELLS_PER_REQUEST = 10_000;

function cellsOf(column: Column, field: Field): (string | number | null)[] {
  if (column.type === "category") return textsOf(column);
  return Array.from(column.values, (value) =>
    Number.isNaN(value) ? null : field.type === "number" && field.date ? dateText(value) : value,
  );
}

start(
  Promise.resolve(async ({ rows: count, columns }) => {
    const cells = columns.map((column, at) => cellsOf(column, schema.fields[at]));
    const all = Array.from({ length: count }, (_, row) =>
      Object.fromEntries(schema.fields.map(({ name }, at) => [name, cells[at][row]])),
    );
    const risks: number[] = [];
    while (all.length > 0) {
      const body = JSON.stringify({ rows: all.splice(0, Math.ceil(CELLS_PER_REQUEST / columns.length)) });
      // Built from its parts, since fetch refuses an address that holds a password.
      const response = await fetch(new URL("predict", location.origin + location.pathname), {
        method: "POST",
        headers: { "content-type": "application/json" },
        body,
      });
      const answer = await response.json();
      if (!response.ok) throw new Error(answer.message);
      risks.push(...answer.risks);
    }
    return risks;
  }),
);
