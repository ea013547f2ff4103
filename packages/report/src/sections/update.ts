// The terms that a refit adds to the old model.

import type { Namer } from "@islet/core/schema";
import type { ModelResult } from "@islet/recipes";
import { note, type Sections, section, table } from "../blocks.ts";
import { updateText } from "../verdicts.ts";
import { renamed } from "./equation.ts";

const digits = (value?: number): string => (value === undefined ? "" : String(Number(value.toPrecision(4))));

export function correctionsSection({ update }: ModelResult, namer: Namer): Sections {
  return (
    update?.corrections &&
    section(
      "The update's corrections",
      table(
        ["Term", "Coefficient", "Centre", "If missing"],
        update.corrections.map(({ name, column, coefficient, centre, fill }) => [
          renamed(name, column, namer),
          ...[coefficient, centre, fill].map(digits),
        ]),
      ),
      note(
        `${updateText(update)} Each correction is the coefficient times the term's value less its centre. A term such as "a = b" is 1 if that is so, and otherwise 0.`,
      ),
    )
  );
}
