import { readAllPatients } from "@islet/tables";
import { expect, test } from "vitest";
import { csvOf } from "../../../../test/files.ts";

test.each(["diabetic", "1", "Smith"])(
  "a wanted column that is only a cell, %s, is absent, and no row is printed",
  async (name) => {
    const rows = Array.from({ length: 20 }, (_, row) => ({
      who: row === 7 ? "Smith" : `P${row}`,
      age: 40 + row,
      group: row % 2 ? "diabetic" : "well",
      y: row % 2,
    }));
    await expect(
      readAllPatients(csvOf(rows), { fields: [{ name, type: "category", categories: [] }], missing: [] }),
    ).rejects.toThrow(`There is no column "${name}". The columns are "who", "age", "group", "y".`);
  },
);
