import { expect } from "vitest";
import { realTable, realTest } from "../../../test/real-tables.ts";
import { labelsIn, readingOf } from "../src/designs/reading.ts";

realTest(
  "no table as published is silently misread or accused, and at most three raise a needless question",
  async () => {
    const folder = realTable("as-published");
    const readings = await Promise.all(labelsIn(folder).map((table) => readingOf(folder, table, false)));
    expect(readings).toHaveLength(34);
    expect(readings.filter(({ misread, accusations }) => misread.length + accusations.length > 0)).toEqual(
      [],
    );
    expect(
      readings.filter(({ asked }) => asked.some(({ isNeedless }) => isNeedless)).length,
    ).toBeLessThanOrEqual(3);
  },
);
