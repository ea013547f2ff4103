import { foldText } from "@islet/core/schema";
import { take } from "@islet/numeric";
import { isUsualMissing } from "../cells/missing.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import type { Cell } from "../formats/batch.ts";

/** Spellings of one key, such as 007, 7 and 7.0, have one form. It is empty for a missing one. */
function formOf(cell: Cell): string {
  return isUsualMissing(cell) ? "" : foldText(String(cell)).replace(/^0*(\d+?)(\.0+)?$/, "$1");
}

export interface Keys {
  /** Each row's position in `forms`, or -1. */
  readonly ofRow: Int32Array;
  readonly forms: ReadonlyMap<string, number>;
}

/** With `known`, any other key is -1. */
export function keysOf({ cells, codes }: RawColumn, known?: Keys): Keys {
  const forms = new Map(known?.forms);
  const ofCell = new Int32Array(cells.length);
  for (let code = 0; code < cells.length; code++) {
    // A patient's rows mostly lie together.
    if (code > 0 && cells[code] === cells[code - 1]) {
      ofCell[code] = ofCell[code - 1];
      continue;
    }
    const form = formOf(cells[code]);
    if (!known && form !== "" && !forms.has(form)) forms.set(form, forms.size);
    ofCell[code] = forms.get(form) ?? -1;
  }
  return { ofRow: take(ofCell, codes), forms };
}
